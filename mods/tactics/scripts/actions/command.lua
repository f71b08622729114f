---A unit's whole turn is one action, so nothing has happened, and no die is rolled, until it is confirmed.
local movement = require("movement")
local orders = require("orders")
local phases = require("phases")
local quick_orders = require("quick_orders")
local units = require("units")

---@type tafl.Action
return {
  targets = {
    function(ctx)
      return units.ready(ctx, ctx.seat), "Every unit has acted"
    end,
    function(ctx)
      local unit = ctx.target
      local stops = movement.stops(ctx, unit)
      return quick_orders.offer(ctx, { table.unpack(stops) }, unit, stops)
    end,
    function(ctx)
      local plan = orders.plan(ctx.targets)
      if not quick_orders.clicked(ctx, ctx.targets) then
        return quick_orders.offer(ctx, orders.offered(ctx, plan.unit, plan.cell), plan.unit, { plan.cell })
      end
    end,
    function(ctx)
      if not quick_orders.clicked(ctx, ctx.targets) then
        return orders.targets(ctx, orders.plan(ctx.targets))
      end
    end,
  },
  shortcut = function(ctx)
    local unit, destination, clicked = table.unpack(ctx.targets)
    local order = clicked and clicked == destination and quick_orders.on_self(unit)
    return order and { { ctx.row, unit, destination, order } } or nil
  end,
  run = function(ctx)
    local plan = quick_orders.chosen(ctx)
    if not plan then
      return ctx.show.banner("That order cannot be given")
    end
    phases.dequeue(plan.unit)
    orders.carry_out(ctx, plan)
    ctx.world:later(phases.end_if_done)
  end,
}
