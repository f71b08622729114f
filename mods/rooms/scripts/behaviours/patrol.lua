local enemies = require("enemies")
local layout = require("layout")

---Walks back and forth between two random points of the spawn area.
---@type rooms.Behaviour
return {
  start = function(ctx)
    local route = tafl.vars_of(ctx.actor)
    route.goal = layout.random_cell(ctx, ctx.room, ctx.row.size)
    route.next_goal = layout.random_cell(ctx, ctx.room, ctx.row.size)
  end,
  step = function(ctx)
    local route, cell = tafl.vars_of(ctx.actor), ctx.actor.cell
    if cell == route.goal then
      route.goal, route.next_goal = route.next_goal, route.goal
    end
    return route.goal and enemies.towards(ctx.board, cell, route.goal)
  end,
}
