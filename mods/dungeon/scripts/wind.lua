---A breeze is as strong as its corridor is long.
local wind = {}

local DIRECTIONS = { -1, 1 }

---@param board tafl.Board
---@param cell tafl.Cell
---@param dx integer
---@param dy integer
---@return tafl.Cell[]
local function open_line(board, cell, dx, dy)
  local line = { cell }
  for _, sign in ipairs(DIRECTIONS) do
    local further = board:offset(cell, sign * dx, sign * dy)
    while board:is_open(further) do
      line[#line + 1] = further
      further = board:offset(further, sign * dx, sign * dy)
    end
  end
  return line
end

---The longer of the two straight runs of open cells through a cell.
---@param board tafl.Board
---@param cell tafl.Cell
---@return tafl.Cell[]
function wind.corridor(board, cell)
  local across, down = open_line(board, cell, 1, 0), open_line(board, cell, 0, 1)
  return #across >= #down and across or down
end

---@param board tafl.Board
---@param cell tafl.Cell
---@param ability tafl.Row
---@return integer
function wind.energy(board, cell, ability)
  return math.min(ability.amount, #wind.corridor(board, cell))
end

return wind
