local rules = tafl.data.classics.rules.hex

---The cells of the two edges that a seat must join. A corner belongs to both seats.
---@param board tafl.Board
---@param seat integer
---@return tafl.Cell[][]
return function(board, seat)
  local right, bottom = board.width - 1, board.height - 1
  if rules.goals[seat].axis == "y" then
    return { board:rect(0, 0, right, 0), board:rect(0, bottom, right, bottom) }
  end
  return { board:rect(0, 0, 0, bottom), board:rect(right, 0, right, bottom) }
end
