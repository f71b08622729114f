local players = require("players")

---@param ctx tafl.Context
return function(ctx)
  players.gain(ctx, ctx.actor, "coins", ctx.dice:between(ctx.row.min_coins, ctx.row.max_coins))
end
