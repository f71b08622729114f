local aim = require("aim")
local bots = require("tafl.bots")
local race = require("race")
local data = tafl.data.maze_race

---For an action with no `hint`: use an ability when it is ready, but do not waste an area on nobody.
---@param ctx tafl.Context
---@return boolean
local function default_hint(ctx)
  if not tafl.is(ctx.row, data.abilities) then
    return false
  end
  local is_area = ctx.row.range and type(ctx.row.effect) == "function"
  return not is_area or #aim.rivals(ctx) > 0
end

---A power is considered both before and after the move.
---@param ctx tafl.Context
---@return tafl.Row action
---@return tafl.Pick ...
return function(ctx)
  for _, action in ipairs(ctx.world:actions()) do
    local is_basic = action == data.actions.move or action == data.actions.end_turn
    local targets = not is_basic and bots.consider(ctx, action, default_hint)
    if targets then
      return action, table.unpack(targets)
    end
  end
  local cell = race.best_progress(ctx, ctx.world:targets(data.actions.move) or {})
  if cell then
    return data.actions.move, cell
  end
  return data.actions.end_turn
end
