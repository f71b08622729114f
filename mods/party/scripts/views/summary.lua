local lists = require("tafl.lists")
local players = require("players")

tafl.view("summary", function(ctx)
  return lists.map(players.standings(ctx), function(pawn)
    local player = ctx.world:player(pawn.owner)
    local holdings = players.count(pawn.stars, "stars") .. ", " .. players.count(pawn.coins, "coins")
    return { stat = player.name, value = holdings, color = player.color }
  end)
end)
