local traps = require("traps")

---@param ctx tafl.Context
return function(ctx)
  traps.clear(ctx)
  traps.lay(ctx)
end
