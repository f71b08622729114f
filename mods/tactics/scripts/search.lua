---A guess at who is ahead, for the search bot.
local battles = require("battles")
local objectives = require("objectives")
local routes = require("routes")
local units = require("units")
local data = tafl.data.tactics

-- In points of health: what a unit is worth just for standing, and what each step to its goal costs a side.
local UNIT_WORTH, STEP_WORTH = 15, 1.5
-- The king's health counts this many times, since his fall ends the battle.
local KING_WEIGHT = 3

local search = {}

---A side's units, those that have escaped included, and its progress with the objective.
---@param ctx tafl.Context
---@param seat integer
---@return number
local function strength(ctx, seat)
  local total = (objectives.progress(ctx, seat) or 0) * battles.objective(ctx).point_worth
  for _, unit in ipairs(units.of(ctx, seat)) do
    total = total + UNIT_WORTH + unit.hp * (unit.is_king and KING_WEIGHT or 1)
  end
  for _, veteran in ipairs(seat == units.PLAYER and tafl.vars.escaped or {}) do
    total = total + UNIT_WORTH + veteran.class.health + (veteran.gains.health or 0)
  end
  return total
end

---What it costs a side that its units are not at their goals yet, or else at their nearest enemies.
---@param ctx tafl.Context
---@param seat integer
---@return number
local function delay(ctx, seat)
  local army, total = units.of(ctx, seat), 0
  local foes = army[1] and routes.foes(ctx, army[1])
  for _, unit in ipairs(army) do
    local goals = objectives.goals(ctx, unit)
    total = total + (ctx.board:distance(unit.cell, goals[1] and goals or foes) or 0)
  end
  return STEP_WORTH * battles.objective(ctx).haste * total / math.max(1, #army)
end

---@param ctx tafl.Context
---@return number chance
function search.evaluate(ctx)
  -- The computer's army has nowhere to be, so only a rival's distance counts in the player's favour.
  local ours = strength(ctx, units.PLAYER) + (data.rules.standard.is_versus and delay(ctx, units.ENEMY) or 0)
  local theirs = strength(ctx, units.ENEMY) + delay(ctx, units.PLAYER)
  local chance = ours * ours / math.max(1, ours * ours + theirs * theirs)
  return ctx.seat == units.PLAYER and chance or 1 - chance
end

return search
