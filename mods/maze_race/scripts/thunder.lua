local effects = require("tafl.effects")

---Strikes every rival within `range` cells on both axes, through walls.
---@param ctx maze_race.AbilityContext
return function(ctx)
  local area = ctx.board:square(ctx.actor.cell, ctx.row.range)
  ctx.show.flash(area, "lightning")
  for _, rival in ipairs(ctx.world:entities({ tag = "hero", within = area, except = ctx.actor })) do
    effects.damage(ctx, rival, ctx.actor.damage)
  end
end
