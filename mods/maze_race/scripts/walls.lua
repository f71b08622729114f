---The walls that a hero could break or cross.
local walls = {}

local DIRECTIONS = { { 0, -1 }, { -1, 0 }, { 1, 0 }, { 0, 1 } }

---The steps from one side of a wall to the other.
walls.CROSSING = 2

---The walls beside a cell, except the maze's border.
---@param board tafl.Board
---@param cell tafl.Cell
---@return tafl.Cell[]
function walls.beside(board, cell)
  local found = {}
  for _, wall in ipairs(board:neighbours(cell)) do
    if not board:is_open(wall) and #board:neighbours(wall) == #DIRECTIONS then
      found[#found + 1] = wall
    end
  end
  return found
end

---For bots: of the lit walls beside a cell, the one whose far side is nearest to the goal.
---@param ctx tafl.Context
---@param cell tafl.Cell
---@param steps_from fun(cell: tafl.Cell): number
---@return number nearer By how many steps that side is nearer than `cell`; 0 if none is.
---@return tafl.Cell? wall
function walls.best_short_cut(ctx, cell, steps_from)
  local board, here = ctx.board, steps_from(cell)
  local most, best = 0, nil
  for _, direction in ipairs(DIRECTIONS) do
    local dx, dy = direction[1], direction[2]
    local wall = board:offset(cell, dx, dy)
    local behind = wall and not board:is_open(wall) and board:offset(wall, dx, dy)
    if behind and board:is_open(behind) then
      local nearer = here - steps_from(behind)
      if nearer > most and board:is_lit(wall, ctx.seat) and board:is_lit(behind, ctx.seat) then
        most, best = nearer, wall
      end
    end
  end
  return most, best
end

return walls
