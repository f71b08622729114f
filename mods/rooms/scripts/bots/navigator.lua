---A bot that knows the way through the walls, gaps and spikes, and meets whatever moves one tick at a time.
local boons = require("boons")
local arrival = require("arrival")
local bots = require("tafl.bots")
local charts = require("charts")
local fears = require("bots.fears")
local gaps = require("gaps")
local goals = require("bots.goals")
local lists = require("tafl.lists")
local movement = require("movement")
local ways = require("ways")
local data = tafl.data.rooms

---@type { action: tafl.Row, dx: integer, dy: integer }[]
local steps = {}
for _, action in ipairs(tafl.rows(data.steps)) do
  steps[#steps + 1] = { action = action, dx = action.dx, dy = action.dy }
end

---@param dx integer
---@param dy integer
---@return tafl.Row
local function step_by(dx, dy)
  local found = lists.find(steps, function(step)
    return step.dx == dx and step.dy == dy
  end)
  return found and found.action or data.actions.wait
end

---Whether to count on hovering: it does not set out over a gap with its time nearly up.
---@param ctx tafl.Context
---@return boolean
local function trusts_hovering(ctx)
  local runner = ctx.actor
  if not boons.has(runner, "hovers") then
    return false
  end
  for _, status in ipairs(runner:statuses()) do
    local _, left = runner:has_status(status)
    if status.hovers and left and left <= runner.jump_ticks + ctx.row.foresight then
      return gaps.at(ctx.board, runner.cell)
    end
  end
  return true
end

---The next move of a jump: a step back for the run-up, a turn at the edge, a rest, or the take-off.
---@param runner tafl.Entity
---@param chart rooms.Chart
---@param step { action: tafl.Row, dx: integer, dy: integer }
---@return tafl.Row action
---@return integer[] places Those that the runner is on meanwhile.
local function begin_jump(runner, chart, step)
  local here, stride = chart.places[runner.cell], ways.stride(chart, step.dx, step.dy)
  if runner.facing_x ~= step.dx or runner.facing_y ~= step.dy then
    if chart.ground[here + stride] == "gap" then
      return step.action, { here }
    end
    return step_by(-step.dx, -step.dy), { here - stride }
  elseif movement.until_jump(runner) > 1 then
    return data.actions.wait, { here }
  end
  local places = {}
  for length = 1, chart.jump do
    places[length] = here + stride * length
  end
  return data.actions.jump, places
end

---The move after which the way is shortest, counting fear.
---@param ctx tafl.Context
---@param chart rooms.Chart
---@param costs table<integer, integer>
---@return tafl.Row
local function best_move(ctx, chart, costs)
  local runner, dice, fear = ctx.actor, ctx.dice, fears.of(ctx)
  local here, cells = chart.places[runner.cell], chart.cells
  -- Stepping aside costs 1. An enemy that stands in the way would be waited for in vain.
  local boredom = dice:chance(ctx.row.restlessness) and 2 or 0
  local best, least = data.actions.wait, costs[here] + (fear[cells[here]] or 0) + boredom

  ---@param action tafl.Row
  ---@param cost number
  ---@param is_straight_on boolean It settles a tie, as a person would keep a key down.
  local function weigh(action, cost, is_straight_on)
    if cost < least or cost == least and is_straight_on then
      best, least = action, cost
    end
  end

  local facing = ways.stride(chart, runner.facing_x, runner.facing_y)
  for _, step in ipairs(steps) do
    local stride = ways.stride(chart, step.dx, step.dy)
    local cost = costs[here + stride]
    if cost and (chart.ground[here + stride] ~= "door" or cost == 0) then
      weigh(step.action, cost + (fear[cells[here + stride]] or 0), stride == facing)
    end
    local landing = ways.landing(chart, here, stride)
    if landing and costs[landing] and costs[landing] + chart.jump < costs[here] then
      local action, places = begin_jump(runner, chart, step)
      cost = costs[landing] + chart.jump
      for _, place in ipairs(places) do
        cost = cost + (fear[cells[place]] or 0)
      end
      weigh(action, cost, stride == facing)
    end
  end
  return best
end

---@param ctx tafl.Context
---@return tafl.Row action
---@return tafl.Pick? ...
return function(ctx)
  local hinted, targets = bots.hinted(ctx)
  if hinted then
    return hinted, table.unpack(targets)
  end
  local runner = ctx.actor
  local is_in_the_air = movement.until_jump(runner) - 1 > runner.jump_rest
  if is_in_the_air or arrival.holds(runner) then
    return data.actions.wait
  elseif ctx.dice:chance(ctx.row.lapses) then
    return step_by(runner.facing_x, runner.facing_y)
  end
  local chart = charts.current(ctx, trusts_hovering(ctx))
  local costs = goals.costs(ctx, chart)
  return costs and best_move(ctx, chart, costs) or data.actions.wait
end
