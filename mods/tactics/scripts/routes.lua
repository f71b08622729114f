---Long marches, for bots. They go by the ground alone, since the units in the way will have moved by then.
local lists = require("tafl.lists")
local units = require("units")

local routes = {}

---@param ctx tafl.Context
---@param unit tafl.Entity
---@return tafl.Cell[] cells Those of its rivals.
function routes.foes(ctx, unit)
  return lists.map(units.of(ctx, units.rival_seat(unit)), function(rival)
    return rival.cell
  end)
end

---Where a unit is of use: by its rivals or, for a healer, by the allies who fight.
---@param ctx tafl.Context
---@param unit tafl.Entity
---@return tafl.Cell[]
function routes.usual_goals(ctx, unit)
  if not units.is_healer(unit) then
    return routes.foes(ctx, unit)
  end
  return lists.map(units.of(ctx, unit.owner), function(ally)
    return not units.is_healer(ally) and ally.cell or nil
  end)
end

---How far each cell is from the one of `goals` that is nearest to a unit. With no way to any, all are alike.
---@param ctx tafl.Context
---@param unit tafl.Entity
---@param goals tafl.Cell[]
---@return fun(cell: tafl.Cell): integer
function routes.toward(ctx, unit, goals)
  local board, movement_type, costs = ctx.board, unit.movement.id, {}
  for _, terrain in ipairs(tafl.rows(tafl.data.tactics.terrain)) do
    local cost = not terrain.solid and terrain.cost[movement_type] or false
    for _, cell in ipairs(cost ~= 1 and board:find(terrain) or {}) do
      costs[cell] = cost
    end
  end
  -- A flier over a river is a goal all the same.
  for _, goal in ipairs(goals) do
    costs[goal] = costs[goal] or 1
  end
  local path = goals[1] and board:path(unit.cell, goals, costs)
  local goal = path and (path[#path] or unit.cell)
  local from_goal = goal and select(2, board:reach(goal, nil, costs)) or {}
  return function(cell)
    -- The search ran backwards, so it has counted a cell that the unit would be standing on already.
    return from_goal[cell] and cell ~= goal and from_goal[cell] - (costs[cell] or 1) + 1 or 0
  end
end

return routes
