local duel = require("duel")
local players = require("players")
local stakes = require("stakes")

local pay_stake = tafl.step("pay_stake", function(ctx)
  local card = ctx.data
  local winner, loser = duel.result(ctx)
  players.gain(ctx:with({ row = card }), winner, "coins", card.stake)
  players.gain(ctx:with({ row = card }), loser, "coins", -card.stake)
end)

---@param ctx tafl.Context
return function(ctx)
  local first = ctx.dice:pick(players.pawns(ctx))
  local second = ctx.dice:pick(players.pawns(ctx, first))
  duel.fight(ctx, first, second, stakes.for_coins(ctx.row.stake, first, second))
  ctx.world:later(pay_stake, ctx.row)
end
