local resources = require("resources")

---@param ctx tafl.Context
return function(ctx)
  resources.change(ctx, ctx.row.stat, -ctx.row.amount)
end
