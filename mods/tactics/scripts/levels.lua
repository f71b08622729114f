---Experience, and growing by it.
local lists = require("tafl.lists")
local tallies = require("tafl.tallies")
local units = require("units")
local words = require("words")
local data = tafl.data.tactics
local rules = data.rules.standard

local level_up = tafl.event("level_up")

local levels = {}

---Raises a stat for good. The gain is noted apart from any passing bonus, so that a campaign can carry it over.
---@param unit tafl.Entity
---@param stat string
---@param amount integer
function levels.grow(unit, stat, amount)
  local vars = tafl.vars_of(unit)
  vars.gains = vars.gains or {}
  tallies.add(vars.gains, stat, amount)
  unit:boost(stat, amount)
end

---Adds a level and rolls its growth.
---@param ctx tafl.Context
---@param unit tafl.Entity
---@return tafl.Row[] risen
function levels.roll(ctx, unit)
  local risen = lists.filter(data.stats, function(stat)
    return ctx.dice:chance(unit.growth[stat.id] or 0)
  end)
  for _, stat in ipairs(risen) do
    levels.grow(unit, stat.id, 1)
  end
  unit.level = unit.level + 1
  return risen
end

---@param unit tafl.Entity
---@return boolean
function levels.can_learn(unit)
  return unit.exists and unit.hp > 0 and unit.owner == units.PLAYER and not rules.is_versus
end

---@param ctx tafl.Context
---@param unit tafl.Entity
---@param risen tafl.Row[]
local function announce(ctx, unit, risen)
  local gains = lists.map(risen, function(stat)
    return words.signed(stat.short, 1)
  end)
  ctx.show.flash(unit.cell, data.flashes.level_up)
  ctx.show.float(unit.cell, "Level up", data.colours.standard.experience)
  if gains[1] then
    ctx.show.text("{} reaches level {}: {}", unit, unit.level, words.list(gains))
  else
    ctx.show.text("{} reaches level {}, but no stat rises", unit, unit.level)
  end
  ctx.show.pause(data.pacing.standard.level_up)
end

---@param ctx tafl.Context
---@param unit tafl.Entity
---@param amount integer
function levels.award(ctx, unit, amount)
  if not levels.can_learn(unit) then
    return
  end
  unit.experience = unit.experience + amount
  while unit.experience >= rules.experience_per_level do
    unit.experience = unit.experience - rules.experience_per_level
    local hp = unit.hp
    local risen = levels.roll(ctx, unit)
    -- The `hp` of a unit that was never hurt would otherwise follow its `health` up.
    unit.hp = hp
    announce(ctx, unit, risen)
    level_up:emit({ entity = unit, stats = risen })
  end
end

return levels
