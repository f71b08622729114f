---What bots remember of Pairs: the last few cards that everyone saw.
local lists = require("tafl.lists")

local recall = {}

---@param play party.Contest
---@param cell tafl.Cell
function recall.note(play, cell)
  local shown = play.state.shown
  table.insert(shown, { cell = cell, face = play.state.faces[cell] })
  while #shown > play.game.bot_memory do
    table.remove(shown, 1)
  end
end

---A card that is known to make a pair, or else any.
---@param ctx tafl.Context
---@param play party.Contest
---@param choices tafl.Cell[]
---@return tafl.Cell
function recall.best_flip(ctx, play, choices)
  local first, where = play.state.first, {}
  for _, card in ipairs(play.state.shown) do
    local cell, face = card.cell, card.face
    if lists.index_of(choices, cell) then
      if first and face == ctx.board:terrain(first) then
        return cell
      elseif not first and where[face] and where[face] ~= cell then
        -- The older of the two is about to be forgotten, so it goes first.
        return where[face]
      end
      where[face] = cell
    end
  end
  return ctx.dice:pick(choices)
end

return recall
