local movement = require("movement")
local tick = require("tick")

return tick.action(function(ctx)
  ctx.actor.facing_x, ctx.actor.facing_y = ctx.row.dx, ctx.row.dy
  movement.forward(ctx, "walk")
end)
