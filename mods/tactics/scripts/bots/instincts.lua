---The pieces that enemy behaviours are made of.
local behaviours = require("behaviours")
local lists = require("tafl.lists")
local movement = require("movement")
local plans = require("bots.plans")
local routes = require("routes")
local strikes = require("strikes")
local orders = tafl.data.tactics.orders

local instincts = {}

---The first way to attack the target that is least guarded against this unit. Chance settles a tie between targets.
---@param ctx tafl.Context
---@param unit tafl.Entity
---@param candidates tactics.Plan[]
---@return tactics.Plan?
local function softest_attack(ctx, unit, candidates)
  local _, guard = strikes.stats(unit)
  local attacks, seen = {}, {}
  for _, plan in ipairs(candidates) do
    if plan.order == orders.attack and not seen[plan.target] then
      attacks[#attacks + 1], seen[plan.target] = plan, true
    end
  end
  return (lists.least(ctx.dice:shuffled(attacks), function(plan)
    return plan.target[guard.id]
  end))
end

---The best that a unit can do this very turn: its softest attack, or any other order that is worth more.
---@param ctx tafl.Context
---@param unit tafl.Entity
---@return tactics.Plan?
function instincts.act(ctx, unit)
  local stays = behaviours.of(unit).stays
  local candidates = lists.filter(plans.of(ctx, unit), function(plan)
    return not stays or plan.cell == unit.cell
  end)
  local shortlist = lists.filter(candidates, function(plan)
    return plan.order ~= orders.attack
  end)
  shortlist[#shortlist + 1] = softest_attack(ctx, unit, candidates)
  return plans.best(ctx, shortlist)
end

---A move towards the nearest of some cells.
---@param ctx tafl.Context
---@param unit tafl.Entity
---@param goals tafl.Cell[]
---@param steps integer The most that it may spend.
---@return tactics.Plan? plan Nil if it can come no nearer.
function instincts.march(ctx, unit, goals, steps)
  local way_left, stops, costs = routes.toward(ctx, unit, goals), movement.stops(ctx, unit)
  local cell = lists.least(stops, function(stop)
    return costs[stop] <= steps and way_left(stop) or nil
  end)
  return cell ~= unit.cell and { unit = unit, cell = cell, order = orders.wait } or nil
end

return instincts
