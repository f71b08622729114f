local lineup = require("lineup")
local rounds = require("rounds")

---@type tafl.Action
return {
  targets = function()
    return { table.unpack(lineup.menu()) }
  end,
  run = function(ctx)
    ctx.show.text("{} picks {}", ctx.actor, ctx.target)
    rounds.play_minigame(ctx, ctx.target)
  end,
}
