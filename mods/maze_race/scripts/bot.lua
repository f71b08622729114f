local hints = require("hints")
local race = require("race")
local actions = tafl.data.maze_race.actions

---Runs as far as it can, whatever lies there. A power is considered both before and after the move.
---@param ctx tafl.Context
---@return tafl.Row action
---@return tafl.Pick ...
return function(ctx)
  local action, targets = hints.first(ctx)
  if action then
    return action, table.unpack(targets)
  end
  local cell = race.best_progress(ctx, ctx.world:targets(actions.move) or {})
  if cell then
    return actions.move, cell
  end
  return actions.end_turn
end
