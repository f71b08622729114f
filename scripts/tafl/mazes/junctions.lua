---Not part of the API: what the two generators share.

---The cells that a maze joins up: those inside the border that lie an even way from `start` on both axes.
---A stride across the border never ends on another junction, so a generator need not check its bounds.
---@param board tafl.Board
---@param start tafl.Cell
---@return table<tafl.Cell, boolean> junctions True for each.
---@return integer[] strides What to add to a junction for the next one up, left, right and down.
local function junctions_of(board, start)
  local width, first, junctions = board.width, board:cell(0, 0), {}
  local start_x, start_y = board:xy(start)
  for y = 2 - start_y % 2, board.height - 2, 2 do
    for x = 2 - start_x % 2, width - 2, 2 do
      junctions[first + y * width + x] = true
    end
  end
  return junctions, { -2 * width, -2, 2, 2 * width }
end

return junctions_of
