local players = require("players")

---@param ctx tafl.Context
return function(ctx)
  players.gain(ctx, ctx.actor, "stars", ctx.row.stars)
end
