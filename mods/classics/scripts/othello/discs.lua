local lists = require("tafl.lists")
local rules = tafl.data.classics.rules.othello

local DIRECTIONS = { { -1, -1 }, { 0, -1 }, { 1, -1 }, { -1, 0 }, { 1, 0 }, { -1, 1 }, { 0, 1 }, { 1, 1 } }

local discs = {}

---The rival's discs that a disc of `seat` on `cell` would turn.
---@param board tafl.Board
---@param seat integer
---@param cell tafl.Cell
---@return tafl.Cell[]
function discs.trapped(board, seat, cell)
  local own, rival, trapped = rules.pieces[seat], rules.pieces[3 - seat], {}
  for _, direction in ipairs(DIRECTIONS) do
    local dx, dy = direction[1], direction[2]
    local first = board:offset(cell, dx, dy)
    if first and board:terrain(first) == rival then
      local beyond = board:offset(board:slide(first, dx, dy), dx, dy)
      while beyond and first ~= beyond and board:terrain(beyond) == own do
        trapped[#trapped + 1], first = first, board:offset(first, dx, dy)
      end
    end
  end
  return trapped
end

---@param board tafl.Board
---@param seat integer
---@return tafl.Cell[]
function discs.placements(board, seat)
  return lists.filter(board:find(rules.empty), function(cell)
    return #discs.trapped(board, seat, cell) > 0
  end)
end

---@param board tafl.Board
---@param seat integer
---@return boolean
function discs.can_place(board, seat)
  for _, cell in ipairs(board:find(rules.empty)) do
    if #discs.trapped(board, seat, cell) > 0 then
      return true
    end
  end
  return false
end

return discs
