---How far a bot takes a goal to be: it counts the walls that it has lit, and hopes that the dark holds none.
local rules = tafl.data.maze_race.rules.standard

local guess = {}

---Whether the engine is seen to keep dark terrain from the bot. Beside an add-on for the first API, it does not.
---@param board tafl.Board
---@return boolean
local function is_sight_strict(board)
  local right, bottom = board.width - 1, board.height - 1
  return not (
    board:terrain(board:cell(right, bottom))
    and board:terrain(board:cell(0, bottom))
    and board:terrain(board:cell(right, 0))
    and board:terrain(board:cell(0, 0))
  )
end

---A function that gives the steps from a cell to `goal`, which are infinite if there is no way.
---@param ctx tafl.Context
---@param goal tafl.Cell
---@return fun(cell: tafl.Cell): number
function guess.steps_to(ctx, goal)
  local board, seat = ctx.board, ctx.actor.owner
  if not rules.honest_bots or is_sight_strict(board) then
    return function(cell)
      return board:best_case_distance(cell, goal) or math.huge
    end
  end
  local _, steps = board:reach(goal, nil, function(cell)
    return (not board:is_lit(cell, seat) or board:is_open(cell)) and 1
  end)
  return function(cell)
    return steps[cell] or math.huge
  end
end

return guess
