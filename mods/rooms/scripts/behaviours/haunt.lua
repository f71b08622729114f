local clock = require("clock")
local enemies = require("enemies")
local lanes = require("lanes")

---Heads straight for the runner, wherever it is.
---@type rooms.Behaviour
return {
  step = function(ctx)
    return enemies.towards(ctx.board, ctx.actor.cell, ctx.target.cell)
  end,
  -- It turns as the runner does, so no side of it is safe.
  threat = function(ctx, enemy)
    return { enemy.cell, table.unpack(ctx.board:neighbours(enemy.cell)) }
  end,
  marks = function(ctx, enemy)
    local next_second = lanes.cells_within(enemy, clock.rate())
    local cells = lanes.extend(ctx.board, { enemy.cell }, ctx.world:actor(1).cell, next_second)
    return { cells = cells, shape = "dot", color = enemy.color }
  end,
}
