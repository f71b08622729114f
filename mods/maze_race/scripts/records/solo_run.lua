local race = require("race")

---The turns that a lone hero took to reach the goal.
---@param ctx tafl.Context
---@return integer?
return function(ctx)
  local has_arrived = ctx.actor.cell == race.course(ctx.seat).goal
  return ctx.world.seat_count == 1 and has_arrived and ctx.world.round or nil
end
