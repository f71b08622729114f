local chronicle = require("chronicle")

---@param ctx tafl.Context
---@return integer?
return function(ctx)
  return ctx.world.winners[1] == ctx.seat and chronicle.wear(ctx) == 0 and #chronicle.losses() or nil
end
