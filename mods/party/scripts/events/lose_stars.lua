local players = require("players")

---@param ctx tafl.Context
return function(ctx)
  players.transfer(ctx, ctx.actor, ctx.dice:pick(players.pawns(ctx, ctx.actor)), "stars", ctx.row.stars)
end
