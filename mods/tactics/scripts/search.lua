---A guess at who is ahead, for the search bot.
local units = require("units")

-- In points of health: what a unit is worth just for standing, and what each step between the armies costs the player.
local UNIT_WORTH, STEP_WORTH = 15, 1.5
-- The king's health counts this many times, since his fall ends the battle.
local KING_WEIGHT = 3

local search = {}

---@param army tafl.Entity[]
---@return number
local function strength(army)
  local total = 0
  for _, unit in ipairs(army) do
    total = total + UNIT_WORTH + unit.hp * (unit.is_king and KING_WEIGHT or 1)
  end
  return total
end

---The steps from each of the player's units to its nearest enemy, on average.
---@param board tafl.Board
---@param company tafl.Entity[]
---@param enemies tafl.Entity[]
---@return number
local function gap(board, company, enemies)
  local cells, total = {}, 0
  for index, enemy in ipairs(enemies) do
    cells[index] = enemy.cell
  end
  for _, unit in ipairs(company) do
    total = total + (board:distance(unit.cell, cells) or 0)
  end
  return total / math.max(1, #company)
end

---@param ctx tafl.Context
---@return number chance
function search.evaluate(ctx)
  local company, enemies = units.of(ctx, units.PLAYER), units.of(ctx, units.ENEMY)
  -- The enemy wins by waiting, so the distance counts in its favour.
  local ours, theirs = strength(company), strength(enemies) + STEP_WORTH * gap(ctx.board, company, enemies)
  local chance = ours * ours / math.max(1, ours * ours + theirs * theirs)
  return ctx.seat == units.PLAYER and chance or 1 - chance
end

return search
