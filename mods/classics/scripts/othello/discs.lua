local rules = tafl.data.classics.rules.othello

local discs = {}

---The rival's discs that a disc of `seat` on `cell` would turn.
---@param board tafl.Board
---@param seat integer
---@param cell tafl.Cell
---@return tafl.Cell[]
function discs.trapped(board, seat, cell)
  return board:flanked(cell, rules.pieces[3 - seat], rules.pieces[seat])
end

---@param board tafl.Board
---@param seat integer
---@return tafl.Cell[]
function discs.placements(board, seat)
  return board:flanking(rules.empty, rules.pieces[3 - seat], rules.pieces[seat])
end

---@param board tafl.Board
---@param seat integer
---@return boolean
function discs.can_place(board, seat)
  return #discs.placements(board, seat) > 0
end

return discs
