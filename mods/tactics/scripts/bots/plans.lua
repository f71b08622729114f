---What the bots share: listing a unit's possible turns, and judging them by their orders' hints.
local bots = require("tafl.bots")
local lists = require("tafl.lists")
local movement = require("movement")
local orders = require("orders")
local quick_orders = require("quick_orders")

local plans = {}

---The cells where a unit can stop: the cheapest first, then in reading order, which is how cells are numbered.
---@param ctx tafl.Context
---@param unit tafl.Entity
---@return tafl.Cell[]
local function stops_in_order(ctx, unit)
  local cells, costs = movement.stops(ctx, unit)
  table.sort(cells, function(a, b)
    return costs[a] < costs[b] or costs[a] == costs[b] and a < b
  end)
  return cells
end

---Every turn that a unit could take with an order that has a hint.
---@param ctx tafl.Context
---@param unit tafl.Entity
---@return tactics.Plan[]
function plans.of(ctx, unit)
  local cells, found = stops_in_order(ctx, unit), {}
  for _, order in ipairs(orders.known(unit)) do
    for _, cell in ipairs(order.effect.hint and quick_orders.worth_trying(ctx, unit, order, cells) or {}) do
      local plan = { unit = unit, cell = cell, order = order }
      local targets = orders.targets(ctx, plan)
      found[#found + 1] = not targets and plan or nil
      for _, target in ipairs(targets or {}) do
        found[#found + 1] = { unit = unit, cell = cell, order = order, target = target }
      end
    end
  end
  return found
end

---The first of the plans that are worth the most.
---@param ctx tafl.Context
---@param candidates tactics.Plan[]
---@return tactics.Plan?
function plans.best(ctx, candidates)
  return (lists.least(candidates, function(plan)
    local worth = plan.order.effect.hint(orders.context(ctx, plan))
    return worth and -worth
  end))
end

---Makes a bot of a function that plans the next unit's turn, or returns nil to end the phase.
---Any action that an add-on has given the game is played first, if its hint says so.
---@param next_plan fun(ctx: tafl.Context): tactics.Plan?
---@return fun(ctx: tafl.Context): tafl.Row, ...
function plans.bot(next_plan)
  return function(ctx)
    local hinted, targets = bots.hinted(ctx)
    if hinted then
      return hinted, table.unpack(targets)
    end
    local actions, plan = tafl.data.tactics.actions, next_plan(ctx)
    if not plan then
      return actions.end_phase
    end
    return actions.command, plan.unit, plan.cell, plan.order, plan.target
  end
end

return plans
