local effects = require("tafl.effects")
local track = require("board.track")

---@param ctx tafl.Context
return function(ctx)
  if effects.teleport(ctx, ctx.actor, track.random_tile(ctx)) then
    ctx.actor.backwards = false
    ctx.show.text("{} turns up on {}", ctx.actor, track.name(ctx, ctx.actor.cell))
  end
end
