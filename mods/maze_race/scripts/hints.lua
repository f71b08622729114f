---How bots play everything but moving and ending the turn: powers, and whatever add-ons bring.
local aim = require("aim")
local bots = require("tafl.bots")
local data = tafl.data.maze_race

local hints = {}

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

---The first such action whose hint says to play it now.
---@param ctx tafl.Context
---@param saved? tafl.Row One to keep for later.
---@return tafl.Row? action
---@return tafl.Pick[] targets
function hints.first(ctx, saved)
  for _, action in ipairs(ctx.world:actions()) do
    local is_basic = action == data.actions.move or action == data.actions.end_turn
    local targets = not is_basic and action ~= saved and bots.consider(ctx, action, default_hint)
    if targets then
      return action, targets
    end
  end
  return nil, {}
end

return hints
