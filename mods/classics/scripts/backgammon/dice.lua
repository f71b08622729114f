---The dice on the board. A double lies there as four, so that each die stands for one step.
local lists = require("tafl.lists")

local data = tafl.data.classics
local die_row, pile_row = data.backgammon_dice.backgammon_die, data.backgammon_piles.thrown_dice

local dice = {}

---@param ctx tafl.Context
---@return tafl.Entity[]
function dice.all(ctx)
  return ctx.world:pile(pile_row):cards()
end

---@param ctx tafl.Context
---@return tafl.Entity[]
function dice.unused(ctx)
  return lists.filter(dice.all(ctx), function(die)
    return not die.used
  end)
end

---Throws two dice in place of those that lie there.
---@param ctx tafl.Context
---@return integer, integer
function dice.throw(ctx)
  local pile = ctx.world:pile(pile_row)
  for _, die in ipairs(pile:cards()) do
    die:remove()
  end
  local pair = pile:add(die_row, 2)
  pile:roll()
  local first, second = pair[1].face, pair[2].face
  if first == second then
    for _, die in ipairs(pile:add(die_row, 2)) do
      die.face = first
    end
  end
  return first, second
end

return dice
