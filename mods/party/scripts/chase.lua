---How the race for the star stands. It only reads, so views and bots may use it.
local lists = require("tafl.lists")
local players = require("players")
local roads = require("board.roads")
local star = require("star")
local rules = tafl.data.party.rules.standard

local chase = {}

---By the number of dice and then by a sum, the chance of rolling at least that.
---@type table<integer, table<integer, number>>
local known_chances = {}

---@param sum integer
---@param dice integer
---@return number
local function chance_of_at_least(sum, dice)
  if sum <= dice then
    return 1
  elseif sum > dice * rules.die_sides then
    return 0
  end
  known_chances[dice] = known_chances[dice] or {}
  if not known_chances[dice][sum] then
    local total = 0
    for face = 1, rules.die_sides do
      total = total + chance_of_at_least(sum - face, dice - 1)
    end
    known_chances[dice][sum] = total / rules.die_sides
  end
  return known_chances[dice][sum]
end

---How many dice the active player rolls.
---@return integer
function chase.dice()
  return rules.dice + (tafl.vars.extra_dice or 0)
end

---@param ctx tafl.Context
---@param from party.Walker
---@return integer? steps Nil while there is no star, or no way to choose towards it.
function chase.steps(ctx, from)
  local goal = star.cell()
  return goal and roads.exist() and roads.distance(ctx, from, goal) or nil
end

---The chance, from 0 to 1, that one roll goes this far.
---@param steps integer?
---@param dice? integer By default, the active player's.
---@return number
function chase.chance(steps, dice)
  return steps and chance_of_at_least(steps, dice or chase.dice()) or 0
end

---@param ctx tafl.Context
---@param pawn tafl.Entity
---@return tafl.Entity? rival The one who is nearest to the star.
---@return integer? steps
function chase.nearest_rival(ctx, pawn)
  local rival, steps = lists.least(players.pawns(ctx, pawn), function(rival)
    return chase.steps(ctx, rival)
  end)
  return rival, steps --[[@as integer?]]
end

return chase
