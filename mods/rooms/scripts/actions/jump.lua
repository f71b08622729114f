local clock = require("clock")
local movement = require("movement")
local tick = require("tick")

-- A jump that comes too soon does nothing. It is not refused, because time passes whatever is pressed.
return tick.action(function(ctx)
  if movement.until_jump(ctx.actor) == 0 then
    ctx.actor.jumped_at = clock.now()
    ctx.show.sound("card")
    movement.forward(ctx, "jump")
  end
end)
