local effects = require("tafl.effects")

---@param ctx maze_race.FindContext
return function(ctx)
  effects.damage(ctx, ctx.target, ctx.row.damage)
end
