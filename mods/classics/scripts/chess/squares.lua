---The board's geometry. White's first rank is at the bottom, where y is 7.
local squares = {}

---Which way each seat's pawns go in y.
squares.FORWARD = { -1, 1 }

---@param board tafl.Board
---@param cell tafl.Cell
---@return string name Such as "e4".
function squares.name(board, cell)
  local x, y = board:xy(cell)
  return string.char(string.byte("a") + x) .. (8 - y)
end

---@param board tafl.Board
---@param name string
---@return tafl.Cell
function squares.named(board, name)
  return board:cell(name:byte() - string.byte("a"), 8 - tonumber(name:sub(2)))
end

---A cell's rank from 1 to 8, counted from a seat's own side.
---@param board tafl.Board
---@param cell tafl.Cell
---@param seat integer
---@return integer
function squares.rank(board, cell, seat)
  local _, y = board:xy(cell)
  return seat == 1 and 8 - y or y + 1
end

---Whether two cells share a rank, a file or a diagonal.
---@param board tafl.Board
---@param first tafl.Cell
---@param second tafl.Cell
---@return boolean
function squares.in_line(board, first, second)
  local x1, y1 = board:xy(first)
  local x2, y2 = board:xy(second)
  return x1 == x2 or y1 == y2 or math.abs(x1 - x2) == math.abs(y1 - y2)
end

return squares
