local clock = require("clock")
local enemies = require("enemies")
local lanes = require("lanes")

---@param ctx tafl.Context
---@param enemy tafl.Entity
---@param ticks integer
---@return tafl.Cell[]
local function way_ahead(ctx, enemy, ticks)
  return lanes.extend(ctx.board, { enemy.cell }, ctx.world:actor(1).cell, lanes.cells_within(enemy, ticks))
end

---Heads straight for the runner, wherever it is.
---@type rooms.Behaviour
return {
  step = function(ctx)
    return enemies.towards(ctx.board, ctx.actor.cell, ctx.target.cell)
  end,
  threat = way_ahead,
  marks = function(ctx, enemy)
    return { cells = way_ahead(ctx, enemy, clock.rate()), shape = "dot", color = enemy.color }
  end,
}
