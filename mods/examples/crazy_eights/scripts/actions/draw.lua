local piles = require("piles")

---@type tafl.Action
return {
  refuse = function(ctx)
    return ctx.world:targets(tafl.data.core.actions.play) and "You have a card to play"
  end,
  run = function(ctx)
    piles.draw(ctx, ctx.seat, 1)
    ctx.world:pass_turn()
  end,
}
