local resources = require("resources")

---@param ctx tafl.Context
return function(ctx)
  resources.change(ctx, "energy", ctx.row.amount)
end
