local lists = require("tafl.lists")
local players = require("players")

---Answers an event, whose row is `ctx.data`.
---@type tafl.Action
return {
  targets = function(ctx)
    return players.pawns(ctx, ctx.actor)
  end,
  run = function(ctx)
    local card = ctx.data
    local amount = ctx.dice:between(card.min_coins, card.max_coins)
    ctx.show.text("{} robs {}", ctx.actor, ctx.target)
    players.transfer(ctx:with({ row = card }), ctx.target, ctx.actor, "coins", amount)
  end,
  hint = function(ctx)
    local richest = lists.least(players.pawns(ctx, ctx.actor), function(rival)
      return -rival.coins
    end)
    return richest
  end,
}
