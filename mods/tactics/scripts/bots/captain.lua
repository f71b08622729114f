---Plays the player's side headlong: it takes the best fight in reach, whatever may come of it.
local lists = require("tafl.lists")
local movement = require("movement")
local objectives = require("objectives")
local plans = require("bots.plans")
local units = require("units")

---The objective's cells, or else those from which a unit could reach an enemy or, for a healer, an ally who fights.
---@param ctx tafl.Context
---@param unit tafl.Entity
---@return table<tafl.Cell, boolean>
local function goals_of(ctx, unit)
  local goals, is_healer = {}, units.is_healer(unit)
  for _, cell in ipairs(objectives.goals(ctx, unit)) do
    goals[cell] = true
  end
  if next(goals) then
    return goals
  end
  for _, other in ipairs(units.of(ctx, is_healer and unit.owner or units.rival_seat(unit))) do
    if not (is_healer and units.is_healer(other)) then
      for _, cell in ipairs(ctx.board:around(other.cell, unit.weapon.min_range, unit.weapon.max_range)) do
        goals[cell] = true
      end
    end
  end
  return goals
end

---As far along the way to the nearest goal as the unit can stop this turn.
---@param ctx tafl.Context
---@param unit tafl.Entity
---@return tafl.Cell
local function advance(ctx, unit)
  local goals, cells, costs = goals_of(ctx, unit), movement.reach(ctx, unit)
  local nearest = lists.least(cells, function(cell)
    return goals[cell] and costs[cell] or nil
  end)
  local stop = unit.cell
  for _, cell in ipairs(movement.route(ctx, unit, nearest or stop)) do
    if costs[cell] <= unit.move and not units.at(ctx, cell) then
      stop = cell
    end
  end
  return stop
end

return plans.bot(function(ctx)
  -- Healers go last, when the round's wounds are known.
  local unit = lists.least(units.ready(ctx, ctx.seat), function(candidate)
    return units.is_healer(candidate) and 1 or 0
  end)
  if unit then
    return plans.best(ctx, plans.of(ctx, unit))
      or { unit = unit, cell = advance(ctx, unit), order = tafl.data.tactics.orders.wait }
  end
end)
