---The scoreboard of a minigame that has no board of its own.
local contest = require("contest")
local lists = require("tafl.lists")
local track = require("board.track")

tafl.view("notice", function(ctx)
  if not contest.is_running() or ctx.board ~= track.board(ctx) then
    return nil
  end
  local play = contest.latest()
  local scores = lists.map(play.seats, function(seat)
    local pawn, player, choice = ctx.world:actor(seat), ctx.world:player(seat), play.revealed and play.revealed[seat]
    return {
      card = tafl.text("{} points", play.scores[seat]),
      subtitle = player.name,
      icon = pawn,
      color = player.color,
      active = seat == ctx.world.mover,
      choice and { chip = tafl.text("Chose {}", choice), icon = type(choice) ~= "string" and choice },
    }
  end)
  return { card = play.game.title, icon = play.game, color = play.game.color, { line = scores } }
end)
