local resources = require("dungeon.resources")

---@param ctx dungeon.abilities.Context
return function(ctx)
  local rivals = ctx.world:entities({ tag = "hero", except = ctx.actor })
  resources.change(ctx, "energy", ctx.row.amount * #rivals)
  ctx.show.flash(ctx.actor.cell, "magic")
end
