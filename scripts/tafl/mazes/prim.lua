---Randomised Prim: many short dead ends, and exactly one way between any two cells.
---@type tafl.MazeGenerator
return function(ctx, board, spec)
  local width, height = board.width, board.height
  local first = board:cell(0, 0)
  local dug, cells, candidates = {}, {}, {}

  ---@param x integer
  ---@param y integer
  ---@param step integer
  local function consider(x, y, step)
    if x > 0 and y > 0 and x < width - 1 and y < height - 1 then
      candidates[#candidates + 1] = { first + y * width + x, step }
    end
  end

  ---@param cell tafl.Cell
  local function open(cell)
    local x, y = (cell - first) % width, (cell - first) // width
    dug[cell], cells[#cells + 1] = true, cell
    consider(x, y - 2, -width)
    consider(x - 2, y, -1)
    consider(x + 2, y, 1)
    consider(x, y + 2, width)
  end

  open(spec.start or board:cell(1, 1))
  while #candidates > 0 do
    local index = ctx.dice:roll(#candidates)
    local far, step = candidates[index][1], candidates[index][2]
    candidates[index] = candidates[#candidates]
    candidates[#candidates] = nil
    if not dug[far] then
      cells[#cells + 1] = far - step
      open(far)
    end
  end
  board:set(cells, spec.floor)
end
