local effects = require("tafl.effects")
local lists = require("tafl.lists")
local maze = require("maze")

---@param ctx tafl.Context
---@return tafl.Cell[]
local function adjacent_walls(ctx)
  return lists.filter(ctx.board:neighbours(ctx.actor.cell), function(cell)
    return not ctx.board:is_open(cell)
  end)
end

---@type tafl.Action
return {
  run = function(ctx)
    local wall = ctx.dice:pick(adjacent_walls(ctx))
    if not wall then
      ctx.show.text("There is no wall to break")
    elseif effects.break_wall(ctx, wall, tafl.data.dungeon.terrain.floor) then
      ctx.show.text("A wall crumbles")
      ctx.record("walls_broken", 1, { cell = wall })
    else
      ctx.show.flash(wall, "shield")
      ctx.show.text("The wall holds")
    end
  end,
  hint = function(ctx)
    local steps_now = maze.steps_left(ctx.board, ctx.actor.cell)
    for _, wall in ipairs(adjacent_walls(ctx)) do
      local beyond, steps = maze.nearest(ctx.board, ctx.board:neighbours(wall, true))
      -- One step into the gap, and one out of it.
      if beyond and steps + 2 < steps_now then
        return true
      end
    end
  end,
}
