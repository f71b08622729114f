---Energy and mana: what a turn brings, and what things cost.
local effects = require("tafl.effects")
local data = tafl.data.dungeon
local rules, abilities, colours = data.rules.standard, data.abilities, data.colours.standard

local step_cost = tafl.query("step_cost")
local mana_cost = tafl.query("mana_cost")

local SHORT = { energy = "Needs {} energy: you are {} short", mana = "Needs {} mana: you are {} short" }
local CHANGED = { energy = "{} energy", mana = "{} mana" }

local resources = {}

---@param query tafl.Query
---@param base integer
---@param hero tafl.Entity
---@param ability tafl.Row?
---@return integer
local function price(query, base, hero, ability)
  return query:is_heard() and math.max(0, math.floor((query:ask(base, { entity = hero, row = ability })))) or base
end

---@param hero tafl.Entity
---@return integer
function resources.step_cost(hero)
  return price(step_cost, rules.step_cost, hero)
end

---@param hero tafl.Entity
---@param ability tafl.Row
---@return integer
function resources.mana_cost(hero, ability)
  return price(mana_cost, ability.mana, hero, ability)
end

---Why a hero cannot pay, or nil if it can.
---@param hero tafl.Entity
---@param stat "energy"|"mana"
---@param cost integer
---@return string?
function resources.shortfall(hero, stat, cost)
  local missing = cost - hero[stat]
  return missing > 0 and tafl.text(SHORT[stat], cost, missing) or nil
end

---Changes the actor's energy or mana, and shows by how much.
---@param ctx tafl.Context
---@param stat "energy"|"mana"
---@param amount integer
function resources.change(ctx, stat, amount)
  local change = effects.change_stat(ctx, ctx.actor, stat, amount)
  local signed = (change < 0 and "−" or "+") .. math.abs(change)
  ctx.show.float(ctx.actor.cell, tafl.text(CHANGED[stat], signed), colours[stat])
end

tafl.on("turn_start", function(ctx)
  local income = ctx:with({ row = rules })
  effects.change_stat(income, ctx.actor, "energy", rules.energy_per_turn, rules.energy_cap)
  effects.change_stat(income, ctx.actor, "mana", rules.mana_per_turn, rules.mana_cap)
end)

tafl.modify("allowed", function(ctx)
  if tafl.is(ctx.row, abilities) then
    local shortfall = resources.shortfall(ctx.actor, "mana", resources.mana_cost(ctx.actor, ctx.row))
    if shortfall then
      ctx:forbid(shortfall)
    end
  end
end)

tafl.on("action_start", function(ctx)
  if tafl.is(ctx.row, abilities) then
    ctx.show.text("{} uses {}", ctx.actor, ctx.row)
    ctx.record("used_" .. ctx.row.id)
    ctx.actor.ability_turn = ctx.world.turn
    effects.change_stat(ctx, ctx.actor, "mana", -resources.mana_cost(ctx.actor, ctx.row))
  end
end)

return resources
