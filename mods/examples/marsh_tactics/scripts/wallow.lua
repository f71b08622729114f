local instincts = require("tactics.bots.instincts")
local marsh = tafl.data.tactics.terrain.marsh

---@param ctx tafl.Context
---@return tactics.Plan?
return function(ctx)
  local unit = ctx.actor
  return instincts.act(ctx, unit) or instincts.march(ctx, unit, ctx.board:find(marsh), unit.move)
end
