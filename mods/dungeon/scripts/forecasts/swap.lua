local maze = require("maze")
local standings = require("standings")

---@param ctx tafl.Context
---@return string?
return function(ctx)
  local lead = maze.steps_left(ctx.board, ctx.actor.cell) - standings.best_rival_steps(ctx)
  return lead > 0 and lead < math.huge and tafl.text("Steps behind the leader: {}", lead) or nil
end
