local heroes = require("dungeon.heroes")
local lists = require("tafl.lists")
local maze = require("dungeon.maze")
local resources = require("dungeon.resources")

---@param ctx tafl.Context
---@return tafl.Entity[]
local function rivals(ctx)
  return heroes.all(ctx, ctx.actor)
end

---@type tafl.Action
return {
  targets = rivals,
  run = function(ctx)
    resources.change(ctx:with({ actor = ctx.target }), "energy", -ctx.row.amount)
    resources.change(ctx, "energy", ctx.row.amount)
    ctx.show.text("{} robs {}", ctx.actor, ctx.target)
  end,
  -- Bots rob whoever is nearest to winning.
  hint = function(ctx)
    return (lists.least(rivals(ctx), function(rival)
      return maze.steps_left(ctx.board, rival.cell)
    end))
  end,
}
