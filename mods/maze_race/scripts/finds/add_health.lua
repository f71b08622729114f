local effects = require("tafl.effects")

---Heals with no upper limit.
---@param ctx maze_race.FindContext
return function(ctx)
  effects.heal(ctx, ctx.target, ctx.row.healing, math.huge)
end
