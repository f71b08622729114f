---An exchange of strikes: who strikes when, how it is likely to go, and fighting it.
local levels = require("levels")
local odds = require("odds")
local spoils = require("spoils")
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

---@param unit tafl.Entity
---@return boolean
local function stands(unit)
  return unit.exists and unit.hp > 0
end

---@param ctx tafl.Context
function combat.fight(ctx)
  local exchange = combat.exchange(ctx)
  local for_attacker, for_defender = spoils.of(ctx.actor, ctx.target), spoils.of(ctx.target, ctx.actor)
  for _, strike in ipairs(exchange.sequence) do
    if stands(strike.striker) and stands(strike.victim) then
      strikes.roll(ctx, strike)
    end
  end
  levels.award(ctx, ctx.actor, rules.attack_experience + (stands(ctx.target) and 0 or for_attacker))
  if exchange.counter then
    levels.award(ctx, ctx.target, rules.counter_experience + (stands(ctx.actor) and 0 or for_defender))
  end
end

---The damage that the attacker can expect to deal, less what it can expect to take, plus the worth of a kill.
---Like the forecast, it leaves critical hits out.
---@param ctx tafl.Context
---@return number
function combat.worth(ctx)
  return odds.mean(odds.of(ctx, combat.exchange(ctx)), function(ours, theirs)
    return (ctx.target.hp - theirs) - (ctx.actor.hp - ours) + (theirs == 0 and rules.kill_worth or 0)
  end)
end

return combat
