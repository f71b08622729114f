local resources = require("resources")

---@param ctx tafl.Context
return function(ctx)
  ctx.show.flash(ctx.actor.cell, ctx.row)
  resources.change(ctx, "energy", ctx.row.amount)
end
