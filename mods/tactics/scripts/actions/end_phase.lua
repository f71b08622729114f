local orders = require("orders")
local units = require("units")

---@param ctx tafl.Context
return function(ctx)
  for _, unit in ipairs(units.ready(ctx, ctx.seat)) do
    orders.carry_out(ctx, { unit = unit, cell = unit.cell, order = tafl.data.tactics.orders.wait })
  end
  ctx.world:pass_turn()
end
