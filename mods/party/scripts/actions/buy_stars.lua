local chase = require("chase")
local lists = require("tafl.lists")
local market = require("market")
local players = require("players")
local rounds = require("rounds")
local star = require("star")
local rules = tafl.data.party.rules.standard

---The coins that a bot keeps from the market. After the last roll they are good for nothing but the star.
---@param ctx tafl.Context
---@return integer
local function reserve(ctx)
  if not rounds.is_last(ctx) then
    return rules.bot_reserve
  end
  local steps = chase.steps(ctx, ctx.actor)
  return steps and 100 * chase.chance(steps) >= rules.bot_gamble and star.price(ctx.actor) or 0
end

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
    local budget = ctx.actor.coins - reserve(ctx)
    local largest = lists.least(market.within(ctx.actor, budget), function(bundle)
      return -bundle.stars
    end)
    return largest
  end,
}
