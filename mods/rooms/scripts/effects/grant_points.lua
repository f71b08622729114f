local run = require("run")
local score = require("score")

---@param ctx tafl.Context
return function(ctx)
  local points = ctx.actor.points * score.multiplier(run.state().room)
  ctx.show.float(ctx.target.cell, tafl.text("{} points", points), ctx.row.color)
  score.add(ctx, points)
end
