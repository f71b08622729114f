local piles = require("piles")

---@type tafl.Action
return {
  targets = function(ctx)
    return piles.hand(ctx.seat):cards()
  end,
  run = function(ctx)
    local world, card = ctx.world, ctx.target
    piles.discard(ctx.seat, card)
    ctx.show.text("{} plays the {}", world:player(ctx.seat).name, card)
    if #piles.hand(ctx.seat) == 0 then
      world:finish({ winners = ctx.seat, reason = "The last card is played" })
      return
    end
    -- The turn passes only once nothing is pending, so the effect can still ask a question or pass it elsewhere.
    world:pass_turn()
    if card.rank.effect then
      card.rank.effect(ctx:with({ row = card.rank }))
    end
  end,
}
