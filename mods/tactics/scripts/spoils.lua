---What a kill teaches.
local rules = tafl.data.tactics.rules.standard

local spoils = {}

---The experience for a kill, on top of that for fighting. It helps recruits to catch up.
---@param killer tafl.Entity
---@param victim tafl.Entity
---@return integer
function spoils.of(killer, victim)
  return rules.kill_experience + rules.underdog_experience * math.max(0, victim.level - killer.level)
end

return spoils
