local effects = require("tafl.effects")

---Strikes every rival within `range` cells on both axes, through walls.
---@param ctx maze_race.AbilityContext
return function(ctx)
  local area = ctx.board:square(ctx.actor.cell, ctx.row.range)
  ctx.show.flash(area, "lightning")
  effects.area_attack(ctx, { tag = "hero", within = area }, ctx.actor.damage)
end
