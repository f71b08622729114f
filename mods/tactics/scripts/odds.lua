---The ways in which an exchange of strikes can end. Critical hits are left out.
local lists = require("tafl.lists")
local strikes = require("strikes")

---@class tactics.Outlook
---@field ours integer The attacker's health.
---@field theirs integer The defender's.
---@field blows { is_ours: boolean, chance: number, damage: integer }[]

local odds = {}

---@param ctx tafl.Context
---@param exchange tactics.Exchange
---@return tactics.Outlook
function odds.of(ctx, exchange)
  local blows = lists.map(exchange.sequence, function(strike)
    local chance, damage = strikes.hit_chance(strike) / 100, strikes.damage(ctx, strike)
    return { is_ours = strike == exchange.attack, chance = chance, damage = damage }
  end)
  return { ours = exchange.attack.striker.hp, theirs = exchange.attack.victim.hp, blows = blows }
end

---The mean of `value` over all the endings, each by its chance.
---@param outlook tactics.Outlook
---@param value fun(ours: integer, theirs: integer): number It gets the health that each side is left with.
---@return number
function odds.mean(outlook, value)
  ---@param index integer
  ---@param ours integer
  ---@param theirs integer
  ---@return number
  local function expect(index, ours, theirs)
    local blow = outlook.blows[index]
    if not blow or ours <= 0 or theirs <= 0 then
      return value(math.max(0, ours), math.max(0, theirs))
    end
    local on_hit = blow.is_ours and expect(index + 1, ours, theirs - blow.damage)
      or expect(index + 1, ours - blow.damage, theirs)
    return blow.chance * on_hit + (1 - blow.chance) * expect(index + 1, ours, theirs)
  end
  return expect(1, outlook.ours, outlook.theirs)
end

---@param outlook tactics.Outlook
---@return number kills The chance, from 0 to 1, that the defender falls.
---@return number falls The same for the attacker.
function odds.of_death(outlook)
  local kills = odds.mean(outlook, function(_, theirs)
    return theirs == 0 and 1 or 0
  end)
  local falls = odds.mean(outlook, function(ours)
    return ours == 0 and 1 or 0
  end)
  return kills, falls
end

---The health that each side is left with if every strike that can hit does.
---@param outlook tactics.Outlook
---@return integer ours
---@return integer theirs
function odds.if_all_hit(outlook)
  local ours, theirs = outlook.ours, outlook.theirs
  for _, blow in ipairs(outlook.blows) do
    local damage = ours > 0 and theirs > 0 and blow.chance > 0 and blow.damage or 0
    if blow.is_ours then
      theirs = math.max(0, theirs - damage)
    else
      ours = math.max(0, ours - damage)
    end
  end
  return ours, theirs
end

return odds
