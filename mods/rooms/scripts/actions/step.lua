local movement = require("movement")
local tick = require("tick")

return tick.action(function(ctx)
  ctx.actor.facing_x, ctx.actor.facing_y = ctx.row.dx, ctx.row.dy
  if ctx.row.dx ~= 0 then
    ctx.actor.mirrored = ctx.row.dx < 0
  end
  movement.forward(ctx, "walk")
end)
