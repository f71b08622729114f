local lists = require("tafl.lists")
local market = require("market")
local players = require("players")
local rounds = require("rounds")
local rules = tafl.data.party.rules.standard

---@type tafl.Action
return {
  refuse = function(ctx)
    return ctx.actor.purchases >= rules.market_purchases and "The market sells you no more this turn"
  end,
  targets = function(ctx)
    return market.within(ctx.actor, ctx.actor.coins), "You cannot afford any bundle"
  end,
  run = function(ctx)
    local pawn, bundle = ctx.actor, ctx.target
    ctx.show.text("{} buys {} at the market", pawn, bundle)
    players.gain(ctx, pawn, "coins", -market.price(pawn, bundle))
    players.gain(ctx, pawn, "stars", bundle.stars)
    pawn.purchases = pawn.purchases + 1
  end,
  hint = function(ctx)
    local budget = ctx.actor.coins - (rounds.is_last(ctx) and 0 or rules.bot_reserve)
    local largest = lists.least(market.within(ctx.actor, budget), function(bundle)
      return -bundle.stars
    end)
    return largest
  end,
}
