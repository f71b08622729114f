---Offering and carrying out the rows of `orders`.
local effects = require("tafl.effects")
local lists = require("tafl.lists")
local movement = require("movement")
local data = tafl.data.tactics

local order_allowed = tafl.query("order_allowed")
local order_given = tafl.event("order_given", { optional = { "target" } })

---What an order's `effect` returns. Each function's context has the unit as `actor`, the order as `row`, and the unit's
---destination as `cell`. Only in `run` has the unit arrived there.
---@class tactics.Order
---@field run fun(ctx: tafl.Context)
---@field targets? fun(ctx: tafl.Context): tafl.Target[] With none to pick from, the order is not offered.
---@field area? fun(ctx: tafl.Context): tafl.Cell[] The cells to tint in the order's colour.
---@field forecast? fun(ctx: tafl.Context): table What the panel shows before the player confirms.
---@field hint? fun(ctx: tafl.Context): number? Its worth to a bot, in points of damage; nil for none.

---One unit's turn, in the order in which it is picked.
---@class tactics.Plan
---@field unit tafl.Entity
---@field cell tafl.Cell
---@field order tafl.Row
---@field target? any

local orders = {}

---A plan from the picks so far. Later fields are nil until they are picked.
---@param picks any[]
---@return tactics.Plan
function orders.plan(picks)
  return { unit = picks[1], cell = picks[2], order = picks[3], target = picks[4] }
end

---The context for the script of a plan's order.
---@param ctx tafl.Context
---@param plan tactics.Plan
---@return tafl.Context
function orders.context(ctx, plan)
  return ctx:with({ actor = plan.unit, cell = plan.cell, row = plan.order, target = plan.target or false })
end

---@param wanted any[]
---@param item any
---@return boolean
local function admits(wanted, item)
  return #wanted == 0 or lists.index_of(wanted, item) ~= nil
end

---The orders that a unit could be given, if it had a target.
---@param unit tafl.Entity
---@return tafl.Row[]
function orders.known(unit)
  return lists.filter(tafl.rows(data.orders), function(order)
    return admits(order.weapon_kinds, unit.weapon.kind)
      and admits(order.classes, unit.row)
      and not order_allowed:refusal({ entity = unit, row = order })
  end)
end

---@param ctx tafl.Context
---@param plan tactics.Plan
---@return tafl.Target[]? targets Nil for an order that takes none.
function orders.targets(ctx, plan)
  local list = plan.order.effect.targets
  return list and list(orders.context(ctx, plan))
end

---@param ctx tafl.Context
---@param unit tafl.Entity
---@param cell tafl.Cell
---@return tafl.Row[]
function orders.offered(ctx, unit, cell)
  return lists.filter(orders.known(unit), function(order)
    local targets = orders.targets(ctx, { unit = unit, cell = cell, order = order })
    return not targets or #targets > 0
  end)
end

---@param ctx tafl.Context
---@param plan tactics.Plan
function orders.carry_out(ctx, plan)
  local unit = plan.unit
  unit.has_acted = true
  -- For the views, at each pause on the way.
  tafl.vars.under_way = plan
  if plan.cell ~= unit.cell then
    effects.walk(orders.context(ctx, plan), unit, movement.route(ctx, unit, plan.cell))
  end
  -- An add-on may have stopped, diverted or felled the unit on its way, and then the order is lost.
  if unit.exists and unit.hp > 0 and unit.cell == plan.cell then
    plan.order.effect.run(orders.context(ctx, plan))
    order_given:emit({ entity = unit, row = plan.order, target = plan.target })
  end
  tafl.vars.under_way = nil
end

return orders
