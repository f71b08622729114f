---A move: the warp, the walk with its pauses at the star, and the landing.
local effects = require("tafl.effects")
local landing = require("landing")
local lists = require("tafl.lists")
local star = require("star")
local track = require("board.track")
local rules = tafl.data.party.rules.standard

local movement = {}

---@param way party.Way
---@param walked integer
---@return party.Way
local function rest_of(way, walked)
  local from, to = walked + 1, #way.cells
  return { cells = table.move(way.cells, from, to, 1, {}), backwards = table.move(way.backwards, from, to, 1, {}) }
end

---Walks as far as the star or the end of the move. What is left is a step of its own, so add-ons can ask in between.
---@type tafl.Step
local walk
walk = tafl.step("walk", function(ctx)
  local pawn, steps, bought = ctx.data.pawn, ctx.data.steps, ctx.data.bought
  local way = ctx.data.way
  local route, backwards
  -- If an add-on has moved the pawn meanwhile, the chosen way is no longer before it.
  if way and pawn.cell == ctx.data.from then
    route, backwards = way.cells, way.backwards
  else
    way, route, backwards = nil, track.route(ctx, pawn, steps, ctx.data.begins_move == true)
  end
  local at_star = bought < rules.stars_per_move and lists.index_of(route, star.cell())
  local walked = at_star or steps
  if not effects.walk(ctx, pawn, table.move(route, 1, walked, 1, {})) then
    return
  end
  pawn.backwards = backwards[walked]
  if pawn.cell == star.cell() and at_star and star.offer(ctx, pawn) then
    bought = bought + 1
  end
  if walked < steps then
    local rest, from = way and rest_of(way, walked), way and route[walked]
    ctx.world:later(walk, { pawn = pawn, steps = steps - walked, bought = bought, way = rest, from = from })
  else
    landing.land(ctx, pawn)
  end
end)

---Makes a whole move of at least one step.
---@param ctx tafl.Context
---@param pawn tafl.Entity
---@param steps integer
---@param way? party.Way The one that the player chose, of that many steps. Without it, the pawn keeps straight on.
function movement.move(ctx, pawn, steps, way)
  local from, departure = pawn.cell, track.departure(ctx, pawn.cell)
  if departure ~= from and effects.move(ctx, pawn, departure, "warp", { departure }) then
    ctx.show.flash({ from, departure }, "magic")
    ctx.show.text("{} warps to {}", pawn, track.name(ctx, departure))
  end
  local move = { pawn = pawn, steps = steps, bought = 0, begins_move = true, way = way, from = way and departure }
  ctx.world:later(walk, move)
end

return movement
