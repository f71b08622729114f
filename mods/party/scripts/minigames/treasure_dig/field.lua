---What lies under the sand, and what the holes tell about it.
local lists = require("tafl.lists")
local finds = tafl.data.party.finds

local field = {}

---The undug cells where the goal could be. Once it is found, there are none.
---@param board tafl.Board
---@param clues table<tafl.Cell, integer>
---@return tafl.Cell[]
function field.candidates(board, clues)
  local cells = board:find(finds.sand)
  for dug, distance in pairs(clues) do
    cells = lists.filter(cells, function(cell)
      return board:span(cell, dug) == distance
    end)
  end
  return cells
end

---Buries whatever has not been dug up, in keeping with the clues.
---@param ctx tafl.Context
---@param play party.Contest
---@param board tafl.Board
function field.bury(ctx, play, board)
  local game, state = play.game, play.state
  local goal = ctx.dice:pick(field.candidates(board, state.clues))
  for cell, distance in pairs(state.clues) do
    goal = distance == 0 and cell or goal
  end
  local free = lists.filter(ctx.dice:shuffled(board:find(finds.sand)), function(cell)
    return cell ~= goal
  end)
  local buried = { [goal] = game.goal }
  for _, extra in ipairs(game.extras) do
    for _ = 1, math.min(extra.count - board:count(extra.find), #free) do
      buried[table.remove(free)] = extra.find
    end
  end
  state.buried, state.goal = buried, goal
  ctx.world:set_readers(state, "buried", {})
  ctx.world:set_readers(state, "goal", {})
end

return field
