---The end screen: the standings, and how each player got there.
local lists = require("tafl.lists")
local players = require("players")

tafl.view("summary", function(ctx)
  return lists.map(players.standings(ctx), function(pawn)
    local player = ctx.world:player(pawn.owner)
    return {
      card = player.name,
      subtitle = players.holdings(pawn),
      icon = pawn,
      color = player.color,
      {
        line = {
          { stat = "Minigames won", value = pawn.minigames_won },
          { stat = "Duels won", value = pawn.duels_won },
          { stat = "Stars caught", value = pawn.stars_caught },
        },
      },
    }
  end)
end)
