local contest = require("contest")
local rounds = require("rounds")

---@type tafl.Action
return {
  targets = function()
    return contest.games("round")
  end,
  run = function(ctx)
    ctx.show.text("{} picks {}", ctx.actor, ctx.target)
    rounds.play_minigame(ctx, ctx.target)
  end,
}
