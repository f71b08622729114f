---A `tafl.MazeGenerator`. Randomised depth-first search: long winding corridors. Each step may also open a loop.
local junctions = require("tafl.mazes.junctions")

---@type tafl.MazeGenerator
local function dig(ctx, board, spec)
  local dice, start = ctx.dice, spec.start or board:cell(1, 1)
  local is_solid, strides = junctions(board, start)
  local cells, trail, ways = { start }, { start }, {}
  local depth, loop_chance = 1, spec.loop_chance or 0
  is_solid[start] = false
  while depth > 0 do
    local here, count = trail[depth], 0
    for direction = 1, 4 do
      local far = here + strides[direction]
      if is_solid[far] then
        count = count + 1
        ways[count] = far
      end
    end
    if count == 0 then
      depth = depth - 1
    else
      local far = ways[dice:roll(count)]
      depth = depth + 1
      is_solid[far], trail[depth] = false, far
      cells[#cells + 1], cells[#cells + 2] = (here + far) // 2, far
      if dice:chance(loop_chance) then
        local other = far + strides[dice:roll(4)]
        cells[#cells + 1] = is_solid[other] == false and (far + other) // 2 or nil
      end
    end
  end
  board:set_terrain(cells, spec.floor)
end

return dig
