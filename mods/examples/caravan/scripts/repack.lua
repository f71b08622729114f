local hands = require("hands")

---@type tafl.Action
return {
  refuse = function(ctx) return ctx.actor.repacked and "You have repacked already" end,
  targets = function(ctx) return { pick = "set", of = ctx.world:pile("hand", ctx.seat):cards(), min = 1 } end,
  run = function(ctx)
    ctx.show.text("{} repacks {} of {} cards", ctx.actor, #ctx.target, #ctx.world:pile("hand", ctx.seat))
    ctx.actor.repacked = true
    ctx.world:pile("discard", ctx.seat):put(ctx.target)
    hands.draw(ctx.world, ctx.seat, #ctx.target)
  end,
}
