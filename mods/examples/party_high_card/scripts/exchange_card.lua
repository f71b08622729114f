local contest = require("party.contest")

---@type tafl.Action
return {
  run = function(ctx)
    local state = contest.latest().state
    state.hands[ctx.seat] = table.remove(state.pack)
    ctx.show.text("{} takes another card", ctx.actor)
  end,
  hint = function(ctx)
    local play = contest.latest()
    return play.state.hands[ctx.seat] < play.game.bot_keeps
  end,
}
