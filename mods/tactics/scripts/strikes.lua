---The numbers of a single strike. Each is a query, and the base rules answer it just as an add-on would.
local effects = require("tafl.effects")
local units = require("units")
local data = tafl.data.tactics
local rules, stats, pacing = data.rules.standard, data.stats, data.pacing.standard

local damage = tafl.query("damage")
local hit_chance = tafl.query("hit_chance")
local critical_chance = tafl.query("critical_chance")
local struck = tafl.event("struck")

---The cells are given apart from the units, because a forecast comes before the attacker has moved.
---@class tactics.Strike
---@field striker tafl.Entity
---@field striker_cell tafl.Cell
---@field victim tafl.Entity
---@field victim_cell tafl.Cell

local strikes = {}

---The stat that a unit strikes with, and the one that its victim resists with.
---@param unit tafl.Entity
---@return tafl.Row power
---@return tafl.Row guard
function strikes.stats(unit)
  if unit.weapon.kind == "magic" then
    return stats.magic, stats.resistance
  end
  return stats.strength, stats.defence
end

tafl.modify("tactics.damage", function(ctx)
  local weapon, cover = ctx.striker.weapon, ctx.board:terrain(ctx.victim_cell)
  local power, guard = strikes.stats(ctx.striker)
  ctx:add(weapon.might, weapon.title)
  ctx:add(ctx.striker[power.id], power.short)
  local bane = weapon.bane[ctx.victim.movement.id]
  if bane then
    ctx:add(bane, "Bane")
  end
  ctx:add(-ctx.victim[guard.id], guard.short)
  ctx:add(-cover.defence, cover.title)
end)

tafl.modify("tactics.hit_chance", function(ctx)
  local striker, victim, cover = ctx.striker, ctx.victim, ctx.board:terrain(ctx.victim_cell)
  ctx:add(striker.weapon.hit, striker.weapon.title)
  ctx:add(striker.skill * rules.hit_per_skill + striker.luck * rules.hit_per_luck, "Aim")
  ctx:add(-victim.speed * rules.dodge_per_speed - victim.luck * rules.dodge_per_luck, "Dodge")
  ctx:add(-cover.evasion, cover.title)
end)

tafl.modify("tactics.critical_chance", function(ctx)
  ctx:add(ctx.striker.skill * rules.critical_per_skill, stats.skill.short)
  ctx:add(-ctx.victim.luck * rules.critical_per_luck, stats.luck.short)
end)

---@param query tafl.Query
---@param strike tactics.Strike
---@param most number
---@return integer
---@return tafl.Part[]
local function ask(query, strike, most)
  local total, parts = query:ask(0, {
    striker = strike.striker,
    striker_cell = strike.striker_cell,
    victim = strike.victim,
    victim_cell = strike.victim_cell,
  })
  return math.floor(math.max(0, math.min(most, total))), parts
end

---The library takes the source and the cause of damage from its context.
---@param ctx tafl.Context
---@param strike tactics.Strike
---@return tafl.Context
local function as_striker(ctx, strike)
  return ctx:with({ actor = strike.striker, row = strike.striker.weapon })
end

---@param ctx tafl.Context
---@param strike tactics.Strike
---@return boolean
function strikes.is_possible(ctx, strike)
  local weapon, span = strike.striker.weapon, ctx.board:span(strike.striker_cell, strike.victim_cell)
  return not units.is_healer(strike.striker) and span >= weapon.min_range and span <= weapon.max_range
end

---What an ordinary hit would deal, counting the add-ons that change all damage in any game.
---@param ctx tafl.Context
---@param strike tactics.Strike
---@return integer
---@return tafl.Part[]
function strikes.damage(ctx, strike)
  local amount, parts = ask(damage, strike, math.huge)
  local total, further = effects.damage_amount(as_striker(ctx, strike), strike.victim, amount)
  return total, table.move(further, 1, #further, #parts + 1, parts)
end

---@param strike tactics.Strike
---@return integer percent
---@return tafl.Part[]
function strikes.hit_chance(strike)
  return ask(hit_chance, strike, 100)
end

---@param strike tactics.Strike
---@return integer percent
---@return tafl.Part[]
function strikes.critical_chance(strike)
  return ask(critical_chance, strike, 100)
end

---@param ctx tafl.Context
---@param strike tactics.Strike
---@param result "miss"|"hit"|"critical"
---@param dealt integer
---@param victim_row tafl.Row It names a victim that an add-on has removed meanwhile.
local function announce(ctx, strike, result, dealt, victim_row)
  local show, cell = ctx.show, strike.victim_cell
  local striker, victim = units.title(strike.striker), strike.victim.exists and units.title(strike.victim) or victim_row
  if result == "miss" then
    show.float(cell, "Miss", data.colours.standard.miss)
    show.text("{} misses {}", striker, victim)
  elseif result == "critical" then
    show.flash(cell, "lightning")
    show.float(strike.striker_cell, "Critical", data.colours.standard.critical)
    show.text("{} lands a critical hit on {} for {}", striker, victim, dealt)
  else
    show.flash(cell, dealt == 0 and "shield" or strike.striker.weapon.flash)
    show.text("{} hits {} for {}", striker, victim, dealt)
  end
end

---Rolls a strike, and deals its damage if it hits.
---@param ctx tafl.Context
---@param strike tactics.Strike
function strikes.roll(ctx, strike)
  local result, dealt, victim_row = "miss", 0, strike.victim.row
  -- The overlay marks whose strike this is, and the pauses keep the strikes of one exchange apart.
  tafl.vars.striker = strike.striker
  ctx.show.pause(pacing.wind_up)
  if ctx.dice:chance((strikes.hit_chance(strike))) then
    result = ctx.dice:chance((strikes.critical_chance(strike))) and "critical" or "hit"
    local amount = ask(damage, strike, math.huge) * (result == "critical" and rules.critical_multiplier or 1)
    dealt = effects.damage(as_striker(ctx, strike), strike.victim, amount)
  end
  announce(ctx, strike, result, dealt, victim_row)
  ctx.show.pause(pacing.strike)
  tafl.vars.striker = nil
  struck:emit({ striker = strike.striker, victim = strike.victim, result = result, amount = dealt })
end

return strikes
