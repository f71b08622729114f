---A move: the warp, the walk with its pauses at the star, and the landing.
local effects = require("tafl.effects")
local landing = require("landing")
local lists = require("tafl.lists")
local star = require("star")
local track = require("board.track")
local rules = tafl.data.party.rules.standard

local movement = {}

---Walks as far as the star or the end of the move. What is left is a step of its own, so add-ons can ask in between.
---@type tafl.Step
local walk
walk = tafl.step("walk", function(ctx)
  local pawn, steps, bought = ctx.data.pawn, ctx.data.steps, ctx.data.bought
  local route, backwards = track.route(ctx, pawn, steps, ctx.data.begins_move == true)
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
    ctx.world:later(walk, { pawn = pawn, steps = steps - walked, bought = bought })
  else
    landing.land(ctx, pawn)
  end
end)

---Makes a whole move of at least one step.
---@param ctx tafl.Context
---@param pawn tafl.Entity
---@param steps integer
function movement.move(ctx, pawn, steps)
  local from, departure = pawn.cell, track.departure(ctx, pawn.cell)
  if departure ~= from and effects.move(ctx, pawn, departure, "warp", { departure }) then
    ctx.show.flash({ from, departure }, "magic")
    ctx.show.text("{} warps to {}", pawn, track.name(ctx, departure))
  end
  ctx.world:later(walk, { pawn = pawn, steps = steps, bought = 0, begins_move = true })
end

return movement
