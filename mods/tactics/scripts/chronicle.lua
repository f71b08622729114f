---What a campaign remembers besides its veterans: the fallen, and how often this battle has been lost.
local campaign = require("campaign")
local lists = require("tafl.lists")
local units = require("units")
local data = tafl.data.tactics
local rules = data.rules.standard

local chronicle = {}

---@param ctx tafl.Context
---@return table carry What the last battle left, which is empty in the first.
local function so_far(ctx)
  return ctx.options.carry or {}
end

---@param unit tafl.Entity
---@return tactics.Veteran
function chronicle.veteran(unit)
  local gains = {}
  for stat, amount in pairs(tafl.vars_of(unit).gains or {}) do
    gains[stat] = amount
  end
  return { name = unit.title, class = unit.row, level = unit.level, experience = unit.experience, gains = gains }
end

---Those of the company who have fallen in this battle.
---@return { name: string, class: tafl.Row }[]
function chronicle.losses()
  return lists.filter(tafl.vars.fallen, function(unit)
    return unit.owner == units.PLAYER
  end)
end

---The names of those who fell in earlier battles.
---@param ctx tafl.Context
---@return string[]
function chronicle.mourned(ctx)
  return { table.unpack(so_far(ctx).mourned or {}) }
end

---Whether the company has come all the way from a battle that is no other's sequel.
---@param ctx tafl.Context
---@return boolean
function chronicle.is_whole(ctx)
  return so_far(ctx).is_whole or not lists.find(data.maps, function(map)
    return map.sequel == ctx.options.battle
  end)
end

---@param ctx tafl.Context
---@param further? integer Defeats to add to those so far.
---@return integer percent How much of its health the enemy starts without.
function chronicle.wear(ctx, further)
  return math.min(rules.most_wear, ((so_far(ctx).defeats or 0) + (further or 0)) * rules.wear_per_defeat)
end

---@param ctx tafl.Context
---@return table? carry
local function after_victory(ctx)
  local carry = campaign.carry(ctx)
  if not carry then
    return nil
  end
  for _, veteran in ipairs(tafl.vars.escaped or {}) do
    table.insert(carry.veterans, veteran)
  end
  if rules.lasting_losses then
    carry.mourned, carry.is_whole = chronicle.mourned(ctx), chronicle.is_whole(ctx)
    for _, unit in ipairs(chronicle.losses()) do
      table.insert(carry.mourned, unit.name)
    end
  end
  return carry
end

---The company is as it was before the battle, and the enemy is worn.
---@param ctx tafl.Context
---@return table carry
local function after_defeat(ctx)
  local before = so_far(ctx)
  return {
    options = { battle = ctx.options.battle.id },
    veterans = before.veterans,
    mourned = before.mourned,
    is_whole = before.is_whole,
    defeats = (before.defeats or 0) + 1,
  }
end

---@param ctx tafl.Context
---@param winner integer
---@return table? carry What the next match starts from, if there is one.
function chronicle.carry(ctx, winner)
  if not ctx.options.battle then
    return nil
  elseif winner == units.PLAYER then
    return after_victory(ctx)
  end
  return rules.lasting_losses and after_defeat(ctx) or nil
end

return chronicle
