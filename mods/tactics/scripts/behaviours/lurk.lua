---Stands still until it can do something this very turn.
local instincts = require("bots.instincts")

---@param ctx tafl.Context
---@return tactics.Plan?
return function(ctx)
  return instincts.act(ctx, ctx.actor)
end
