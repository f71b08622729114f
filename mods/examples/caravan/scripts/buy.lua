local hands = require("hands")
local lists = require("tafl.lists")

---@type tafl.Action
return {
  targets = function(ctx)
    local coins = hands.total(ctx, "coins")
    return lists.filter(ctx.world:pile("market"):cards(), function(card) return card.cost <= coins end), "Too few coins"
  end,
  run = function(ctx)
    ctx.show.text("{} buys: {}", ctx.actor, ctx.target)
    ctx.world:pile("deck", ctx.seat):put(ctx.target)
    ctx.world:pile("market"):draw(ctx.world:pile("supply"))
    hands.end_turn(ctx)
  end,
}
