---What the survivors of one battle take into the next.
local levels = require("levels")
local lists = require("tafl.lists")
local units = require("units")

---@class tactics.Veteran
---@field name string
---@field class tafl.Row
---@field level integer
---@field experience integer
---@field gains table<string, integer>

local campaign = {}

---@param ctx tafl.Context
---@return table? carry Nil after the last battle.
function campaign.carry(ctx)
  local sequel = ctx.options.battle.sequel
  local veterans = lists.map(units.of(ctx, units.PLAYER), function(unit)
    local gains = tafl.vars_of(unit).gains or {}
    return { name = unit.title, class = unit.row, level = unit.level, experience = unit.experience, gains = gains }
  end)
  return sequel and { options = { battle = sequel.id }, veterans = veterans }
end

---Lets each veteran take the place of a recruit of its class.
---@param ctx tafl.Context
---@param recruits tafl.Entity[]
---@return tafl.Entity[] veterans
function campaign.restore(ctx, recruits)
  local carry, taken, veterans = ctx.options.carry, {}, {}
  for _, veteran in ipairs(carry and carry.veterans or {}) do
    local unit = lists.filter(recruits, function(recruit)
      return recruit.row == veteran.class and not taken[recruit]
    end)[1]
    if unit then
      taken[unit] = true
      unit.name, unit.level, unit.experience = veteran.name, veteran.level, veteran.experience
      for stat, amount in pairs(veteran.gains) do
        levels.grow(unit, stat, amount)
      end
      veterans[#veterans + 1] = unit
    end
  end
  return veterans
end

return campaign
