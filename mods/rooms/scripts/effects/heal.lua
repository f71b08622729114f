local effects = require("tafl.effects")

---@param ctx tafl.Context
return function(ctx)
  effects.heal(ctx, ctx.target, ctx.actor.healing)
end
