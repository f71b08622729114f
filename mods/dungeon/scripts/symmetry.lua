---The maze looks the same from every corner, which is what makes the starts equal.
local symmetry = {}

---A cell of a square board, and where a quarter, a half and three quarters of a turn take it.
---@param board tafl.Board
---@param cell tafl.Cell
---@return tafl.Cell[]
function symmetry.twins(board, cell)
  local width, x, y = board.width, board:xy(cell)
  local first, last = cell - y * width - x, width - 1
  return { cell, first + x * width + last - y, first + (last - y) * width + last - x, first + (last - x) * width + y }
end

---Changes the terrain of cells and of their twins.
---@param board tafl.Board
---@param cells tafl.Cell[]
---@param terrain tafl.Row
function symmetry.set_terrain(board, cells, terrain)
  for _, cell in ipairs(cells) do
    board:set_terrain(symmetry.twins(board, cell), terrain)
  end
end

return symmetry
