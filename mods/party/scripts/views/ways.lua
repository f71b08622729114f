---On the board: the way to the star, the stops on offer, and what each of them would bring.
local contest = require("contest")
local finale = require("finale")
local lists = require("tafl.lists")
local players = require("players")
local roads = require("board.roads")
local screens = require("screens")
local stakes = require("stakes")
local star = require("star")
local stops = require("stops")
local sums = require("views.sums")
local track = require("board.track")
local party = tafl.data.party

local SHADE, WHITE, GOLD, PINK, RED = "#1c1638a0", "#ffffff", "#ffd24a", "#ff8ad8", "#ff7b72"
local HEADING_STEPS = 2

---@param ctx tafl.Context
---@param pawn tafl.Entity
---@param cells tafl.Cell[]
---@param color string
---@return table
local function trail(ctx, pawn, cells, color)
  return { cells = { track.departure(ctx, pawn.cell), table.unpack(cells) }, shape = "path", color = color }
end

---@param ctx tafl.Context
---@param pawn tafl.Entity
---@param ways table<tafl.Cell, party.Way>
---@return table[]
local function stop_marks(ctx, pawn, ways)
  local out_of_reach = lists.filter(ctx.board:cells(), function(cell)
    return not ways[cell] and tafl.is(ctx.board:terrain(cell), party.tiles)
  end)
  local marks = { { cells = out_of_reach, shape = "fill", color = SHADE } }
  for stop, way in pairs(ways) do
    local color = stops.buys_star(pawn, way) and GOLD or WHITE
    marks[#marks + 1] = { contest.untinted({ stop }), { cells = stop, shape = "ring", color = color } }
  end
  return marks
end

---A short line ahead of each pawn, since a path may be walked from either end.
---@param ctx tafl.Context
---@param except tafl.Entity? One whose way is drawn already.
---@return table[]
local function headings(ctx, except)
  return lists.map(players.pawns(ctx, except), function(pawn)
    local way = roads.ways(ctx, pawn, { [HEADING_STEPS] = true })[1]
    return way and trail(ctx, pawn, way.cells, ctx.world:player(pawn.owner).color)
  end)
end

tafl.view("overlay", function(ctx)
  if not roads.exist() or contest.is_running() or screens.current() then
    return nil
  end
  local pawn, ways, goal = ctx.world:actor(ctx.world.mover or ctx.world.seat), stops.on_offer(), star.cell()
  local pointed = ctx.hover and stops.way_to(ctx.hover)
  -- A whole lap would light up while the star is being bought.
  local to_star = goal and goal ~= pawn.cell and roads.shortest(ctx, pawn, goal)
  return {
    ways and ctx.seat == pawn.owner and stop_marks(ctx, pawn, ways),
    to_star and { trail(ctx, pawn, to_star, PINK), not ways and { cells = to_star, shape = "outline", color = PINK } },
    not ways and headings(ctx, to_star and pawn or nil),
    pointed and trail(ctx, pawn, pointed.cells, WHITE),
  }
end, { priority = 1 })

---@param ctx tafl.Context
---@param pawn tafl.Entity
---@param way party.Way
---@return table|false|nil
local function star_line(ctx, pawn, way)
  if stops.buys_star(pawn, way) then
    local worth, price = players.count(finale.star_worth(ctx), "stars"), players.count(star.price(pawn), "coins")
    return { text = tafl.text("You catch the star: {} for {}", worth, price), color = GOLD }
  elseif way.passes_star then
    return { text = "You reach the star with too few coins", color = RED }
  end
  local steps = stops.steps_left(ctx, way)
  return steps and { text = tafl.text("The star is then {} steps away", steps), color = PINK }
end

tafl.view("hover", function(ctx)
  local way = stops.way_to(ctx.hover)
  if not way then
    return nil
  end
  local pawn = ctx.world:actor(ctx.world.seat)
  local rival = stops.opponent(ctx, pawn, ctx.hover)
  -- The star is bought before the duel begins, which may turn the stakes round.
  local buyer = stops.buys_star(pawn, way) and {
    owner = pawn.owner,
    stars = pawn.stars + finale.star_worth(ctx),
    coins = pawn.coins - star.price(pawn),
  }
  local terms = rival and stakes.on_tile(buyer or pawn, rival)
  return {
    card = tafl.text("Walk {} steps", #way.cells),
    icon = "footprints",
    star_line(ctx, pawn, way),
    rival and { text = tafl.text("You duel {}, and the tile does nothing", rival) },
    terms and sums.terms(terms[pawn.owner]),
  }
end, { priority = 1 })
