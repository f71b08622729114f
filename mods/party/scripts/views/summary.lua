---The end screen: the standings, and how each player got there.
local lists = require("tafl.lists")
local panels = require("tafl.panels")
local players = require("players")

tafl.view("summary", function(ctx)
  return lists.map(players.standings(ctx), function(pawn)
    return panels.player(ctx, pawn.owner, {
      -- In one line, so that four players fit.
      card = tafl.text("{}: {}", pawn, players.holdings(pawn)),
      {
        line = {
          { stat = "Minigames won", value = pawn.minigames_won },
          { stat = "Duels won", value = pawn.duels_won },
          { stat = "Stars caught", value = pawn.stars_caught },
        },
      },
    })
  end)
end)
