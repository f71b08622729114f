---How bots and searches choose a way: by its steps, and by the steps that its traps are likely to cost.
local ground = require("ground")
local resources = require("resources")
local standings = require("standings")
local traps = require("traps")
local data = tafl.data.dungeon
local rules, CHAMBER = data.rules.standard, data.terrain.chamber

local routes = {}

---The cheapest way to the chamber, and its price in steps. It is empty and infinite if there is none.
---@param ctx tafl.Context
---@param hero tafl.Entity
---@param round fun(steps: number): integer Makes a whole price of what a risky cell costs on average.
---@return tafl.Cell[] way
---@return number price
local function cheapest(ctx, hero, round)
  local board, ability, prices = ctx.board, hero.ability, {}
  local can_check = ability.checks_ground and hero.mana + rules.mana_per_turn >= resources.mana_cost(hero, ability)
  if not can_check then
    for _, terrain in ipairs(ground.risky) do
      local price, cells = 1 + round(rules.trap_steps * terrain.trap_chance / 100), board:find(terrain)
      for index = 1, #cells do
        prices[cells[index]] = price
      end
    end
    for cell in pairs(ground.checked()) do
      prices[cell] = nil
    end
  end
  for _, trap in ipairs(traps.find(ctx)) do
    if trap:is_seen_by(hero.owner) then
      prices[trap.cell] = ability.disarm_energy and 0 or 1 + rules.trap_steps
    end
  end
  local way, price = board:path(hero.cell, CHAMBER, prices)
  return way or {}, price or math.huge
end

---The steps that a hero's best way is likely to take.
---@param ctx tafl.Context
---@param hero tafl.Entity
---@return number
function routes.price(ctx, hero)
  return (select(2, cheapest(ctx, hero, math.floor)))
end

---The way that the actor should take: a careful one while that keeps it in the race, and otherwise a daring one.
---Whoever can check the ground always dares, so as not to turn away from a short cut that it has paid for.
---@param ctx tafl.Context
---@return tafl.Cell[]
function routes.plan(ctx)
  local daring, daring_price = cheapest(ctx, ctx.actor, math.floor)
  local affordable = standings.best_rival_steps(ctx) + rules.clear_lead
  local is_riskless = daring_price <= #daring
  if is_riskless or daring_price > affordable or ctx.actor.ability.checks_ground then
    return daring
  end
  local careful, price = cheapest(ctx, ctx.actor, math.ceil)
  return price <= affordable and careful or daring
end

---How many steps a hero walks while it gains this much mana.
---@param mana integer
---@return number
function routes.steps_to_gain(mana)
  return rules.mana_per_turn > 0 and mana / rules.mana_per_turn * rules.energy_per_turn or math.huge
end

---For the `hint` of an ability that checks the ground: the actor's way, if now is the time. That is at the brink of
---risky ground, or when none is left to save mana for.
---@param ctx tafl.Context
---@return tafl.Cell[]?
function routes.way_to_check(ctx)
  local board, way = ctx.board, routes.plan(ctx)
  if #way < 2 or ground.checked()[way[1]] then
    return nil
  end
  local is_at_brink = ground.is_gamble(board, way[1])
  return (is_at_brink or ground.count_gambles(board, way) == 0) and way or nil
end

return routes
