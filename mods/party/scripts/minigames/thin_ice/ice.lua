---Where a slide can end.
local ice = {}

local DIRECTIONS = { { 1, 0 }, { -1, 0 }, { 0, 1 }, { 0, -1 } }

---A player stands on bare ice, so any floe without fish bars the way.
---@param board tafl.Board
---@param from tafl.Cell
---@return tafl.Cell[]
function ice.in_reach(board, from)
  local cells = {}
  for _, direction in ipairs(DIRECTIONS) do
    local cell = board:offset(from, direction[1], direction[2])
    while cell and board:terrain(cell).points > 0 do
      cells[#cells + 1] = cell
      cell = board:offset(cell, direction[1], direction[2])
    end
  end
  return cells
end

return ice
