---The enemy: each unit stands still until it can do something this very turn.
local lists = require("tafl.lists")
local plans = require("bots.plans")
local strikes = require("strikes")
local attack = tafl.data.tactics.orders.attack

---The first way to attack the target that is least guarded against this unit. Chance settles a tie between targets.
---@param ctx tafl.Context
---@param unit tafl.Entity
---@param candidates tactics.Plan[]
---@return tactics.Plan?
local function softest_attack(ctx, unit, candidates)
  local _, guard = strikes.stats(unit)
  local attacks, seen = {}, {}
  for _, plan in ipairs(candidates) do
    if plan.order == attack and not seen[plan.target] then
      attacks[#attacks + 1], seen[plan.target] = plan, true
    end
  end
  return (lists.least(ctx.dice:shuffled(attacks), function(plan)
    return plan.target[guard.id]
  end))
end

---@param ctx tafl.Context
---@param unit tafl.Entity
---@return tactics.Plan?
local function plan_for(ctx, unit)
  local candidates = plans.of(ctx, unit)
  local shortlist = lists.filter(candidates, function(plan)
    return plan.order ~= attack
  end)
  shortlist[#shortlist + 1] = softest_attack(ctx, unit, candidates)
  return plans.best(ctx, shortlist)
end

-- Idle units make no move of their own, so that the player need not watch each of them wait.
return plans.bot(function(ctx)
  for _, unit in ipairs(tafl.vars.queue) do
    local plan = unit.exists and not unit.has_acted and plan_for(ctx, unit)
    if plan then
      return plan
    end
  end
end)
