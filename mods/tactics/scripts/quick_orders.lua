---Orders that a click on a unit stands for. In a command, that unit's cell may then take the place of the remaining
---picks: `unit, enemy's cell` and `unit, destination, enemy's cell` are both whole.
local lists = require("tafl.lists")
local movement = require("movement")
local orders = require("orders")
local units = require("units")

local quick_orders = {}

---@param order tafl.Row
---@return boolean
local function is_aimed(order)
  return order.click == "enemy" or order.click == "ally"
end

---Those of some cells that have a unit for this order in weapon range. For other orders, all of them.
---@param ctx tafl.Context
---@param unit tafl.Entity
---@param order tafl.Row
---@param cells tafl.Cell[]
---@return tafl.Cell[]
function quick_orders.worth_trying(ctx, unit, order, cells)
  if not is_aimed(order) then
    return cells
  end
  local board, nearest, farthest, is_near = ctx.board, unit.weapon.min_range, unit.weapon.max_range, {}
  local others = ctx.world:entities({
    row = tafl.data.tactics.classes,
    owner = order.click == "ally" and unit.owner or units.rival_seat(unit),
    within = board:around(unit.cell, 1, unit.move + farthest),
  })
  for _, other in ipairs(others) do
    for _, cell in ipairs(board:around(other.cell, nearest, farthest)) do
      is_near[cell] = true
    end
  end
  return lists.filter(cells, function(cell)
    return is_near[cell]
  end)
end

---Every turn, from one of `stops`, that a click could stand for.
---@param ctx tafl.Context
---@param unit tafl.Entity
---@param stops tafl.Cell[]
---@return tactics.Plan[]
local function plans_from(ctx, unit, stops)
  local found = {}
  for _, order in ipairs(lists.filter(orders.known(unit), is_aimed)) do
    for _, cell in ipairs(quick_orders.worth_trying(ctx, unit, order, stops)) do
      for _, target in ipairs(orders.targets(ctx, { unit = unit, cell = cell, order = order }) or {}) do
        found[#found + 1] = { unit = unit, cell = cell, order = order, target = target }
      end
    end
  end
  return found
end

---Adds to a stage's picks the cells of the units that a click could give an order against.
---@param ctx tafl.Context
---@param picks tafl.Target[]
---@param unit tafl.Entity
---@param stops tafl.Cell[]
---@return tafl.Target[] picks
function quick_orders.offer(ctx, picks, unit, stops)
  local is_offered = {}
  for _, plan in ipairs(plans_from(ctx, unit, stops)) do
    local cell = plan.target.cell
    if not is_offered[cell] then
      picks[#picks + 1], is_offered[cell] = cell, true
    end
  end
  return picks
end

---The unit whose cell a command's picks end with, in place of an order and its target.
---@param ctx tafl.Context
---@param picks any[]
---@return tafl.Entity?
function quick_orders.clicked(ctx, picks)
  local last = (#picks == 2 or #picks == 3) and picks[#picks]
  local unit = math.type(last) == "integer" and units.at(ctx, last)
  return unit and unit ~= picks[1] and unit or nil
end

---The plan that a command's picks stand for. Where they leave the cell open, it is the one with the best fight, then
---the best cover, then the shortest walk.
---@param ctx tafl.Context
---@param picks any[]
---@return tactics.Plan? plan Nil if add-ons forbid all that a click could stand for.
function quick_orders.plan(ctx, picks)
  local unit, target = picks[1], quick_orders.clicked(ctx, picks)
  if not target then
    return orders.plan(picks)
  end
  local ranked = {}
  for _, plan in ipairs(plans_from(ctx, unit, picks[3] and { picks[2] } or movement.stops(ctx, unit))) do
    if plan.target == target then
      local hint = plan.order.effect.hint
      local worth = hint and hint(orders.context(ctx, plan)) or 0
      ranked[#ranked + 1] = { plan = plan, worth = worth, cover = ctx.board:terrain(plan.cell).evasion }
    end
  end
  table.sort(ranked, function(a, b)
    return a.worth > b.worth or a.worth == b.worth and a.cover > b.cover
  end)
  local best = lists.find(ranked, function(each)
    return ctx.world:can_play(tafl.data.tactics.actions.command, unit, each.plan.cell, each.plan.order, target)
  end)
  return best and best.plan
end

-- First of all, since other handlers may change what is allowed: a tutorial goes on to its next lesson.
tafl.on("action_start", function(ctx)
  if ctx.row == tafl.data.tactics.actions.command and quick_orders.clicked(ctx, ctx.targets) then
    tafl.vars.clicked_plan = quick_orders.plan(ctx, ctx.targets)
  end
end, { priority = 1000 })

---The plan of the command that is being run.
---@param ctx tafl.Context
---@return tactics.Plan?
function quick_orders.chosen(ctx)
  if quick_orders.clicked(ctx, ctx.targets) then
    return tafl.vars.clicked_plan
  end
  return orders.plan(ctx.targets)
end

---The order that a click on the unit itself stands for, once it has a destination.
---@param unit tafl.Entity
---@return tafl.Row?
function quick_orders.on_self(unit)
  return lists.find(orders.known(unit), function(order)
    return order.click == "self"
  end)
end

return quick_orders
