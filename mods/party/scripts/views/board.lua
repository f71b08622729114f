---Marks on the board, and what the pointer tells about a tile.
local contest = require("contest")
local lists = require("tafl.lists")
local players = require("players")
local roads = require("board.roads")
local screens = require("screens")
local stage = require("stage")
local star = require("star")
local track = require("board.track")
local party = tafl.data.party
local rules = party.rules.standard

local SHADE, REACH, GOLD = "#14171da0", "#f2f2eed0", "#ffd24a"

---The tiles that the active pawn would pass on the highest roll.
---@param ctx tafl.Context
---@return tafl.Cell[]
local function way_ahead(ctx)
  local pawn = ctx.world:actor(ctx.world.seat)
  local from = { cell = track.departure(ctx, pawn.cell), backwards = pawn.backwards }
  return (track.route(ctx, from, rules.dice * rules.die_sides, true))
end

tafl.view("overlay", function(ctx)
  if contest.is_running() then
    local play = contest.latest()
    local overlay = play.game.script.overlay
    return { stage.overlay(ctx, play), overlay and overlay(ctx:with({ row = play.game }), play) }
  elseif screens.current() then
    return nil
  end
  local junctions = lists.filter(ctx.board:cells(), function(cell)
    return track.branch_at(ctx, cell) and not ctx.world:at(cell)
  end)
  local occupied = lists.map(ctx.world:entities({ board = ctx.board }), function(entity)
    return entity.cell
  end)
  local start, star_cell = track.start(), star.cell()
  local is_own_turn = ctx.world.mover == ctx.world.seat
  return {
    { cells = junctions, icon = party.props.junction },
    not ctx.world:at(start) and { cells = start, icon = party.props.start },
    is_own_turn and not roads.exist() and { cells = way_ahead(ctx), shape = "outline", color = REACH },
    -- Figures would be lost among the bright tiles.
    { cells = occupied, shape = "fill", color = SHADE },
    star_cell and { cells = star_cell, shape = "ring", color = party.props.star.color, blink = true },
  }
end)

---@param ctx tafl.Context
---@param cell tafl.Cell
---@return table
local function tile_card(ctx, cell)
  local tile, branch, active = ctx.board:terrain(cell), track.branch_at(ctx, cell), ctx.world:actor(ctx.world.seat)
  local steps = roads.exist() and roads.distance(ctx, active, cell) or lists.index_of(way_ahead(ctx), cell)
  local pawns = lists.map(ctx.world:entities({ within = cell, row = party.pawns }), function(pawn)
    return { chip = tafl.text("{}: {}", pawn, players.holdings(pawn)), icon = pawn }
  end)
  return {
    card = track.name(ctx, cell),
    subtitle = tile.title,
    icon = tile,
    { text = tafl.describe(tile) },
    branch and { text = tafl.text("A move from here turns off to {}", track.name(ctx, branch)) },
    pawns,
    cell == star.cell() and { stat = "Star", value = players.count(star.price(active), "coins"), color = GOLD },
    steps and { stat = tafl.text("Steps for {}", active), value = steps },
  }
end

tafl.view("hover", function(ctx)
  -- A minigame may have changed the board under the pointer.
  local terrain = lists.index_of(ctx.board:cells(), ctx.hover) and ctx.board:terrain(ctx.hover)
  if tafl.is(terrain, party.tiles) then
    return tile_card(ctx, ctx.hover)
  end
  local figure = terrain and ctx.world:at(ctx.hover, party.props.contestant)
  if figure then
    local pawn = ctx.world:actor(figure.owner)
    return { chip = pawn.title, icon = pawn }
  end
  local play = contest.is_running() and contest.latest()
  local is_quiet = screens.current() or play and (play.stage or play.game.script.hides_tips)
  return terrain and not is_quiet and { card = terrain.title, subtitle = tafl.describe(terrain), icon = terrain }
end)
