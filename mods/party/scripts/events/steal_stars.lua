local lists = require("tafl.lists")
local players = require("players")

---@param ctx tafl.Context
return function(ctx)
  local victim = ctx.dice:pick(lists.filter(players.pawns(ctx, ctx.actor), function(rival)
    return rival.stars > 0
  end))
  if victim then
    players.transfer(ctx, victim, ctx.actor, "stars", ctx.row.stars)
  else
    ctx.show.text("No rival has a star")
  end
end
