local DIRECTIONS = { { 0, -1 }, { -1, 0 }, { 1, 0 }, { 0, 1 } }

---Randomised depth-first search: long winding corridors. Each step may also open a loop.
---@type tafl.MazeGenerator
return function(ctx, board, spec)
  local width, height = board.width, board.height
  local first, start = board:cell(0, 0), spec.start or board:cell(1, 1)
  local dug, cells, trail = { [start] = true }, { start }, { start }

  ---The cell two steps away, if it lies inside the border.
  ---@param cell tafl.Cell
  ---@param direction integer[]
  ---@return tafl.Cell?
  local function beyond(cell, direction)
    local x, y = (cell - first) % width + 2 * direction[1], (cell - first) // width + 2 * direction[2]
    return x > 0 and y > 0 and x < width - 1 and y < height - 1 and first + y * width + x or nil
  end

  while #trail > 0 do
    local here, solid = trail[#trail], {}
    for index = 1, #DIRECTIONS do
      local far = beyond(here, DIRECTIONS[index])
      solid[#solid + 1] = not dug[far] and far or nil
    end
    if #solid == 0 then
      trail[#trail] = nil
    else
      local far = solid[ctx.dice:roll(#solid)]
      dug[far], trail[#trail + 1] = true, far
      cells[#cells + 1], cells[#cells + 2] = (here + far) // 2, far
      if ctx.dice:chance(spec.loop_chance or 0) then
        local other = beyond(far, DIRECTIONS[ctx.dice:roll(#DIRECTIONS)])
        cells[#cells + 1] = dug[other] and (far + other) // 2 or nil
      end
    end
  end
  board:set(cells, spec.floor)
end
