local clock = require("clock")
local movement = require("movement")
local tick = require("tick")

-- A jump that comes too soon does nothing. Refusing it would stop time while the key is held.
return tick.action(function(ctx)
  if movement.can_jump(ctx.actor) then
    ctx.actor.jumped_at = clock.now()
    movement.forward(ctx, "jump")
  end
end)
