---A unit's whole turn is one action, so nothing has happened, and no die is rolled, until it is confirmed.
local movement = require("movement")
local orders = require("orders")
local phases = require("phases")
local units = require("units")

---@type tafl.Action
return {
  targets = {
    function(ctx)
      return units.ready(ctx, ctx.seat), "Every unit has acted"
    end,
    function(ctx)
      return (movement.stops(ctx, orders.plan(ctx.targets).unit))
    end,
    function(ctx)
      local plan = orders.plan(ctx.targets)
      return orders.offered(ctx, plan.unit, plan.cell)
    end,
    function(ctx)
      return orders.targets(ctx, orders.plan(ctx.targets))
    end,
  },
  run = function(ctx)
    local plan = orders.plan(ctx.targets)
    phases.dequeue(plan.unit)
    orders.carry_out(ctx, plan)
    ctx.world:later(phases.end_if_done)
  end,
}
