---A `tafl.MazeGenerator` for square boards: randomised depth-first search, by four diggers who start in the corners and
---mirror each other's every move. Their corridors wind round each other, and meet in the chamber.
local symmetry = require("symmetry")

---@type tafl.MazeGenerator
local function dig(ctx, board, spec)
  local dice, width, start = ctx.dice, board.width, board:cell(1, 1)
  local strides = { -2 * width, -2, 2, 2 * width }

  -- Only junctions are listed, and a stride across the border never ends on one.
  local is_solid = {}
  for y = 0, width - 3, 2 do
    for x = 0, width - 3, 2 do
      is_solid[start + y * width + x] = true
    end
  end

  ---@param junction tafl.Cell
  local function open(junction)
    local twins = symmetry.twins(board, junction)
    for index = 1, #twins do
      is_solid[twins[index]] = false
    end
    board:set_terrain(twins, spec.floor)
  end

  ---@param from tafl.Cell
  ---@param to tafl.Cell
  local function join(from, to)
    board:set_terrain(symmetry.twins(board, (from + to) // 2), spec.floor)
  end

  open(start)
  local trail, ways = { start }, {}
  while #trail > 0 do
    local here, count = trail[#trail], 0
    for direction = 1, #strides do
      if is_solid[here + strides[direction]] then
        count = count + 1
        ways[count] = here + strides[direction]
      end
    end
    if count == 0 then
      trail[#trail] = nil
    else
      local far = ways[dice:roll(count)]
      trail[#trail + 1] = far
      open(far)
      join(here, far)
      local other = dice:chance(spec.loop_chance or 0) and far + dice:pick(strides)
      if other and is_solid[other] == false then
        join(far, other)
      end
    end
  end
end

return dig
