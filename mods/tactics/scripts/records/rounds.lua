local battles = require("battles")
local chronicle = require("chronicle")

---@param ctx tafl.Context
---@return integer?
return function(ctx)
  local counts = ctx.world.winners[1] == ctx.seat and chronicle.wear(ctx) == 0 and battles.objective(ctx).is_timed
  return counts and ctx.world.round or nil
end
