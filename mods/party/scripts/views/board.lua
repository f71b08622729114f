---Marks on the board, and what the pointer tells about a tile.
local contest = require("contest")
local lists = require("tafl.lists")
local star = require("star")
local track = require("board.track")
local rules = tafl.data.party.rules.standard

local INK, REACH, GOLD = "#f2f2ee", "#f2f2ee90", "#ffd24a"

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
    return overlay and overlay(ctx:with({ row = play.game }), play)
  end
  local junctions = lists.filter(ctx.board:cells(), function(cell)
    return track.branch_at(ctx, cell) and not ctx.world:at(cell)
  end)
  local start, star_cell = track.start(), star.cell()
  return {
    { cells = junctions, icon = "arrows-split", color = INK },
    not ctx.world:at(start) and { cells = start, icon = "flag-checkered", color = INK },
    not ctx.world.over and { cells = way_ahead(ctx), shape = "outline", color = REACH },
    star_cell and { cells = star_cell, shape = "ring", color = GOLD, blink = true },
  }
end)

tafl.view("hover", function(ctx)
  local cell = ctx.hover
  if not cell or ctx.board ~= track.board(ctx) then
    return nil
  end
  local tile, branch = ctx.board:terrain(cell), track.branch_at(ctx, cell)
  local steps = lists.index_of(way_ahead(ctx), cell)
  return {
    card = track.name(ctx, cell),
    subtitle = tile.name,
    icon = tile,
    { text = tafl.describe(tile) },
    branch and { text = "A move from here turns off to " .. track.name(ctx, branch) },
    cell == star.cell() and { stat = "Star", value = star.price(ctx.actor) .. " coins", color = GOLD },
    steps and { stat = "Steps for " .. ctx.world:player(ctx.world.seat).name, value = steps },
  }
end)
