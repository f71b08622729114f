local race = require("race")

---The turns that a hero took to reach the goal before every rival.
---@param ctx tafl.Context
---@return integer?
return function(ctx)
  local has_arrived = ctx.actor.cell == race.course(ctx.seat).goal
  return ctx.world.seat_count > 1 and has_arrived and not ctx.game.teaches and ctx.world.round or nil
end
