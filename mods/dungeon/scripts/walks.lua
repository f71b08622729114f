---Walks of several steps, for one click. They end where the energy does, so that no click solves the maze.
local ground = require("ground")
local resources = require("resources")
local TRAP = tafl.data.dungeon.objects.trap

local walks = {}

---The cells that the actor's energy reaches, its own first, and the steps to each.
---@param ctx tafl.Context
---@return tafl.Cell[] cells
---@return table<tafl.Cell, integer> steps
function walks.in_reach(ctx)
  local hero = ctx.actor
  return ctx.board:reach(hero.cell, math.max(0, hero.energy) // math.max(1, resources.step_cost(hero)))
end

---Of the shortest ways to a cell, the one that looks safest. Nil if the cell is out of reach.
---@param ctx tafl.Context
---@param goal tafl.Cell
---@return tafl.Cell[]?
function walks.to(ctx, goal)
  local _, steps = walks.in_reach(ctx)
  return steps[goal] and ctx.board:path(ctx.actor.cell, goal, function(cell, from)
    if steps[cell] ~= steps[from] + 1 then
      return false
    end
    local is_feared = ground.is_gamble(ctx.board, cell) or ctx.world:at(cell, TRAP)
    return is_feared and 1 or 0
  end)
end

return walks
