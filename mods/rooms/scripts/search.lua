---A guess at how the run is going, for the search bot.
local charts = require("charts")
local run = require("run")

local search = {}

---How near the runner is to an exit, from 0 to 1.
---@param ctx tafl.Context
---@param runner tafl.Entity
---@return number
local function progress(ctx, runner)
  local board, state, exits = ctx.board, run.state(), {}
  for cell in pairs(state.exits) do
    exits[#exits + 1] = cell
  end
  if state.room.template.picture then
    -- The way may wind, and cross gaps only where they are narrow. Over a gap, the last footing stands in.
    local chart, best = charts.current(ctx), 0
    for _, exit in ipairs(exits) do
      local costs = charts.costs_to(chart, exit, 1)
      local left = costs[chart.places[runner.cell]] or costs[chart.places[state.footing]]
      local whole = costs[chart.places[state.room.entrance]]
      best = math.max(best, left and whole and 1 - left / whole or 0)
    end
    return best
  end
  local left = board:distance(runner.cell, exits)
  return left and math.max(0, 1 - left / (board.width + board.height)) or 0
end

---@param ctx tafl.Context
---@return number chance
function search.evaluate(ctx)
  local state, runner = run.state(), ctx.world:actor(1)
  local depth = state.room.depth
  local way = (depth + progress(ctx, runner)) / (depth + math.max(1, state.rooms_left))
  -- Health weighs little, or standing safely at the entrance would seem the best plan.
  return 0.8 * way + 0.2 * math.max(0, math.min(1, runner.hp / runner.health))
end

return search
