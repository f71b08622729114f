local players = require("players")

---@param ctx tafl.Context
return function(ctx)
  local rivals = players.pawns(ctx, ctx.actor)
  local sum = math.min(ctx.dice:between(ctx.row.min_coins, ctx.row.max_coins), ctx.actor.coins)
  for _, rival in ipairs(rivals) do
    players.transfer(ctx, ctx.actor, rival, "coins", sum // #rivals)
  end
end
