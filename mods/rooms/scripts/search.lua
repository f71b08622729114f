---A guess at how the run is going, for the search bot.
local run = require("run")

local search = {}

---How near the runner is to an exit, from 0 to 1.
---@param board tafl.Board
---@param runner tafl.Entity
---@return number
local function progress(board, runner)
  local state, exits = run.state(), {}
  for cell in pairs(state.exits) do
    exits[#exits + 1] = cell
  end
  local left = board:distance(runner.cell, exits)
  return left and math.max(0, 1 - left / (board.width + board.height)) or 0
end

---@param ctx tafl.Context
---@return number chance
function search.evaluate(ctx)
  local state, runner = run.state(), ctx.world:actor(1)
  local depth = state.room.depth
  local way = (depth + progress(ctx.board, runner)) / (depth + math.max(1, state.rooms_left))
  -- Health weighs little, or standing safely at the entrance would seem the best plan.
  return 0.8 * way + 0.2 * math.max(0, math.min(1, runner.hp / runner.health))
end

return search
