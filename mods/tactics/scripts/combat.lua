---An exchange of strikes: who strikes when, how it is likely to go, and fighting it.
local levels = require("levels")
local lists = require("tafl.lists")
local strikes = require("strikes")
local rules = tafl.data.tactics.rules.standard

---@class tactics.Exchange
---@field attack tactics.Strike
---@field counter? tactics.Strike Nil if the defender cannot strike back.
---@field sequence tactics.Strike[] Every strike in order, should nobody fall.

local combat = {}

---What would follow if the actor attacked `ctx.target` from `ctx.cell`.
---@param ctx tafl.Context
---@return tactics.Exchange
function combat.exchange(ctx)
  local attacker, defender = ctx.actor, ctx.target
  local attack = { striker = attacker, striker_cell = ctx.cell, victim = defender, victim_cell = defender.cell }
  local reply = { striker = defender, striker_cell = defender.cell, victim = attacker, victim_cell = ctx.cell }
  local counter = strikes.is_possible(ctx, reply) and reply or nil
  local sequence, lead = { attack, counter }, attacker.speed - defender.speed
  if lead >= rules.double_strike_gap then
    sequence[#sequence + 1] = attack
  elseif -lead >= rules.double_strike_gap then
    sequence[#sequence + 1] = counter
  end
  return { attack = attack, counter = counter, sequence = sequence }
end

---@param ctx tafl.Context
function combat.fight(ctx)
  local exchange = combat.exchange(ctx)
  for _, strike in ipairs(exchange.sequence) do
    if strike.striker.exists and strike.victim.exists and strike.striker.hp > 0 and strike.victim.hp > 0 then
      strikes.roll(ctx, strike)
    end
  end
  levels.award(ctx, ctx.actor, rules.attack_experience)
  if exchange.counter then
    levels.award(ctx, ctx.target, rules.counter_experience)
  end
end

---The damage that the attacker can expect to deal, less what it can expect to take, plus the worth of a kill.
---Like the forecast, it leaves critical hits out.
---@param ctx tafl.Context
---@return number
function combat.worth(ctx)
  local exchange = combat.exchange(ctx)
  local odds = lists.map(exchange.sequence, function(strike)
    local chance, damage = strikes.hit_chance(strike) / 100, strikes.damage(ctx, strike)
    return { is_ours = strike == exchange.attack, chance = chance, damage = damage }
  end)
  ---@param index integer
  ---@param ours integer
  ---@param theirs integer
  ---@return number
  local function expect(index, ours, theirs)
    local strike = odds[index]
    if not strike or ours <= 0 or theirs <= 0 then
      local dealt, taken = ctx.target.hp - math.max(0, theirs), ctx.actor.hp - math.max(0, ours)
      return dealt - taken + (theirs <= 0 and rules.kill_worth or 0)
    end
    local on_hit = strike.is_ours and expect(index + 1, ours, theirs - strike.damage)
      or expect(index + 1, ours - strike.damage, theirs)
    return strike.chance * on_hit + (1 - strike.chance) * expect(index + 1, ours, theirs)
  end
  return expect(1, ctx.actor.hp, ctx.target.hp)
end

return combat
