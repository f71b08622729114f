local contest = require("contest")

---@type tafl.Action
return {
  run = function(ctx)
    ctx.show.text("{} stops at {}", ctx.actor, contest.latest().scores[ctx.seat])
  end,
  hint = function(ctx)
    local play = contest.latest()
    return play.scores[ctx.seat] >= play.game.bot_stops_at
  end,
}
