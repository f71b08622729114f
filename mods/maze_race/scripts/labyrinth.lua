---A `tafl.MazeGenerator`: Prim's maze with loops, so that there is more than one way to a place.
local prim = require("tafl.mazes.prim")

---@param ctx tafl.Context
---@param size integer
---@return integer
local function any_odd_coordinate(ctx, size)
  return 2 * ctx.dice:roll(size // 2) - 1
end

---@type tafl.MazeGenerator
return function(ctx, board, spec)
  -- Prim's corridors fan out from its first cell, so a fixed one would favour the same seat in every match.
  local root = spec.start or board:cell(any_odd_coordinate(ctx, board.width), any_odd_coordinate(ctx, board.height))
  prim(ctx, board, { floor = spec.floor, start = root })

  -- A cell with one odd and one even coordinate lies between two corridors.
  local doorways = {}
  for y = 1, board.height - 2 do
    for x = 1 + y % 2, board.width - 2, 2 do
      if ctx.dice:chance(spec.loop_chance or 0) then
        doorways[#doorways + 1] = board:cell(x, y)
      end
    end
  end
  board:set_terrain(doorways, spec.floor)
end
