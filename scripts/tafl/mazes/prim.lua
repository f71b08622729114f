---A `tafl.MazeGenerator`. Randomised Prim: many short dead ends, and exactly one way between any two cells.
local junctions = require("tafl.mazes.junctions")

---@type tafl.MazeGenerator
local function dig(ctx, board, spec)
  local dice, start = ctx.dice, spec.start or board:cell(1, 1)
  local is_solid, strides = junctions(board, start)
  local cells, candidates = {}, {}

  ---@param cell tafl.Cell
  local function open(cell)
    is_solid[cell], cells[#cells + 1] = false, cell
    for direction = 1, 4 do
      local far = cell + strides[direction]
      if is_solid[far] then
        candidates[#candidates + 1] = { wall = (cell + far) // 2, far = far }
      end
    end
  end

  open(start)
  while #candidates > 0 do
    local index = dice:roll(#candidates)
    local chosen = candidates[index]
    candidates[index] = candidates[#candidates]
    candidates[#candidates] = nil
    if is_solid[chosen.far] then
      cells[#cells + 1] = chosen.wall
      open(chosen.far)
    end
  end
  board:set_terrain(cells, spec.floor)
end

return dig
