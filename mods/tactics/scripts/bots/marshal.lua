---Plays either side with care. It weighs what a turn gains, and how near it comes to the objective, against what the
---enemy could do in reply. All of it is counted in points of damage, with the weights in the bot's row.
local battles = require("battles")
local combat = require("combat")
local lists = require("tafl.lists")
local movement = require("movement")
local objectives = require("objectives")
local odds = require("odds")
local orders = require("orders")
local plans = require("bots.plans")
local routes = require("routes")
local threats = require("threats")
local units = require("units")
local data = tafl.data.tactics

---@class tactics.Choice: tactics.Plan
---@field gain number

---What it is worth to stand on a cell.
---@param ctx tafl.Context
---@param unit tafl.Entity
---@param goals tafl.Cell[] The objective's.
---@return fun(cell: tafl.Cell): number
local function ground_worth(ctx, unit, goals)
  local objective, prizes = battles.objective(ctx), {}
  for _, cell in ipairs(goals) do
    prizes[cell] = objective.site_worth
  end
  local way_left = routes.toward(ctx, unit, goals[1] and goals or routes.usual_goals(ctx, unit))
  local haste = objective.haste
  return function(cell)
    return (prizes[cell] or 0) - haste * way_left(cell)
  end
end

---What an order is worth. To save time, attacks on one target from the same terrain and distance count as alike.
---@param ctx tafl.Context
---@return fun(plan: tactics.Plan): number?
local function order_worth(ctx)
  local known, sites = {}, battles.open_sites(ctx)
  return function(plan)
    local target = plan.target
    if plan.order ~= data.orders.attack then
      return plan.order.effect.hint(orders.context(ctx, plan))
    end
    local kind = ("%d %d %s"):format(target.id, ctx.board:span(plan.cell, target.cell), ctx.board:terrain(plan.cell).id)
    if not known[kind] then
      local worth = plan.order.effect.hint(orders.context(ctx, plan))
      local for_the_site = lists.index_of(sites, target.cell) and battles.objective(ctx).site_worth or 0
      known[kind] = worth * (worth > 0 and target.is_king and ctx.row.king_weight or 1) + for_the_site
    end
    return known[kind]
  end
end

---Every turn that a unit could take, the most gainful first. Chance settles ties.
---@param ctx tafl.Context
---@param unit tafl.Entity
---@return tactics.Choice[]
local function choices(ctx, unit)
  local ground, worth_of = ground_worth(ctx, unit, objectives.goals(ctx, unit)), order_worth(ctx)
  local wait = data.orders.wait
  local found = lists.map(movement.stops(ctx, unit), function(cell)
    return { unit = unit, cell = cell, order = wait, gain = ground(cell) }
  end)
  for _, plan in ipairs(plans.of(ctx, unit) --[=[@as tactics.Choice[]]=]) do
    local worth = worth_of(plan)
    if worth then
      plan.gain = worth + ctx.row.zeal + ground(plan.cell)
      found[#found + 1] = plan
    end
  end
  found = ctx.dice:shuffled(found)
  table.sort(found, function(a, b)
    return a.gain > b.gain
  end)
  return found
end

---What a turn may cost: in its own fight, and then in the enemy's phase.
---@param ctx tafl.Context
---@param plan tactics.Plan
---@param threats_at fun(cell: tafl.Cell): tactics.Threat[]
---@return number
local function risk(ctx, plan, threats_at)
  local hp, kills, falls = plan.unit.hp, 0, 0
  if plan.order == data.orders.attack then
    local fight = orders.context(ctx, plan)
    local outlook = odds.of(fight, combat.exchange(fight))
    kills, falls = odds.of_death(outlook)
    hp = math.max(1, (odds.if_all_hit(outlook)))
  end
  local expected, worst, taken = 0, 0, {}
  for _, threat in ipairs(threats_at(plan.cell)) do
    -- Only so many enemies find room around one unit.
    local from = lists.find(threat.from, function(cell)
      return not taken[cell]
    end)
    local survives = threat.enemy == plan.target and 1 - kills or 1
    if from then
      taken[from] = true
      expected, worst = expected + threat.damage * threat.chance * survives, worst + threat.damage * survives
    end
  end
  local doom = worst >= hp and math.min(1, expected / hp) ^ 2 or 0
  return ctx.row.caution * expected + ctx.row.fear * (falls + (1 - falls) * doom)
end

---@param ctx tafl.Context
---@param unit tafl.Entity
---@return tactics.Plan
local function best_turn(ctx, unit)
  local threats_at, nerve = threats.against(ctx, unit), 1 + ctx.row.impatience * ctx.world.round
  local best, highest = nil, -math.huge
  for _, choice in ipairs(choices(ctx, unit)) do
    -- Risk only lowers a score, so no later choice can do better.
    if choice.gain <= highest then
      break
    end
    local score = choice.gain - risk(ctx, choice, threats_at) / nerve
    if score > highest then
      best, highest = choice, score
    end
  end
  return assert(best)
end

-- The front rank goes first, to make room. Healers go last, when the round's wounds are known.
return plans.bot(function(ctx)
  local ready = units.ready(ctx, ctx.seat)
  local foes = ready[1] and routes.foes(ctx, ready[1])
  local unit = lists.least(ready, function(candidate)
    return units.is_healer(candidate) and math.huge or foes[1] and ctx.board:distance(candidate.cell, foes) or 0
  end)
  local plan = unit and best_turn(ctx, unit)
  local is_done = plan and #ready == 1 and plan.order == data.orders.wait and plan.cell == plan.unit.cell
  return not is_done and plan or nil
end)
