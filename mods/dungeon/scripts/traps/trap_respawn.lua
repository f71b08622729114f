local resources = require("resources")
local traps = require("traps")

---@param ctx tafl.Context
return function(ctx)
  traps.clear(ctx)
  traps.lay(ctx)
  if ctx.row.amount then
    resources.change(ctx, "energy", -ctx.row.amount)
  end
end
