local chase = require("chase")
local tallies = require("tafl.tallies")

---@type party.Item
return {
  use = function(ctx)
    tallies.add(tafl.vars, "extra_dice", ctx.row.amount)
  end,
  forecast = function(ctx)
    return chase.chance(chase.steps(ctx, ctx.actor), chase.dice() + ctx.row.amount)
  end,
}
