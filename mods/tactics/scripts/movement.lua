---Where a unit can go, and what that costs.
local lists = require("tafl.lists")
local units = require("units")

local step_cost = tafl.query("step_cost")

local movement = {}

---What it costs a unit to enter a cell.
---@param ctx tafl.Context
---@param unit tafl.Entity
---@param cell tafl.Cell
---@return integer? steps Nil if the ground is closed to this unit.
---@return tafl.Part[]? parts What add-ons made of the terrain's own cost.
function movement.cost(ctx, unit, cell)
  local terrain = ctx.board:terrain(cell)
  local base = not terrain.solid and terrain.cost[unit.movement.id] or nil
  if not (base and step_cost:is_heard()) then
    return base
  end
  local step = { entity = unit, cell = cell, terrain = terrain }
  if step_cost:refusal(step) then
    return nil
  end
  local steps, parts = step_cost:ask(base, step)
  return math.max(1, math.floor(steps)), parts
end

---What each cell costs in one search, where that is not 1. Rivals close theirs.
---@param ctx tafl.Context
---@param unit tafl.Entity
---@param steps? integer How far the search goes, if not everywhere.
---@return tafl.Cost
local function costs_for(ctx, unit, steps)
  local known = {}
  for _, rival in ipairs(units.of(ctx, units.rival_seat(unit))) do
    known[rival.cell] = false
  end
  -- An add-on's query is asked only about the cells that the search meets, and once for each.
  if step_cost:is_heard() then
    return function(cell)
      if known[cell] == nil then
        known[cell] = movement.cost(ctx, unit, cell) or false
      end
      return known[cell]
    end
  end
  local board, movement_type = ctx.board, unit.movement.id
  local x, y = board:xy(unit.cell)
  local radius = steps or board.width + board.height
  for _, terrain in ipairs(tafl.rows(tafl.data.tactics.terrain)) do
    local cost = not terrain.solid and terrain.cost[movement_type] or false
    for _, cell in ipairs(cost ~= 1 and board:find(terrain, x - radius, y - radius, x + radius, y + radius) or {}) do
      known[cell] = known[cell] ~= false and cost
    end
  end
  return known
end

---The cells that a unit can stop on or pass through, cheapest first, and each one's cost.
---@param ctx tafl.Context
---@param unit tafl.Entity
---@param steps? integer Without it, however far.
---@return tafl.Cell[]
---@return table<tafl.Cell, integer>
function movement.reach(ctx, unit, steps)
  return ctx.board:reach(unit.cell, steps, costs_for(ctx, unit, steps))
end

---The cells that a unit can end this turn on, its own included, and each one's cost.
---@param ctx tafl.Context
---@param unit tafl.Entity
---@return tafl.Cell[]
---@return table<tafl.Cell, integer>
function movement.stops(ctx, unit)
  local cells, costs = movement.reach(ctx, unit, unit.move)
  return lists.filter(cells, function(cell)
    return (units.at(ctx, cell) or unit) == unit
  end), costs
end

---The cheapest way to a cell, which is empty for the unit's own.
---@param ctx tafl.Context
---@param unit tafl.Entity
---@param cell tafl.Cell
---@return tafl.Cell[]
function movement.route(ctx, unit, cell)
  return ctx.board:path(unit.cell, cell, costs_for(ctx, unit)) or {}
end

---What the way to a cell costs, and the labelled parts of each step on it.
---@param ctx tafl.Context
---@param unit tafl.Entity
---@param cell tafl.Cell
---@return integer steps
---@return tafl.Part[] parts
function movement.explain(ctx, unit, cell)
  local total, parts = 0, {}
  for _, entered in ipairs(movement.route(ctx, unit, cell)) do
    local terrain = ctx.board:terrain(entered)
    local steps, changes = movement.cost(ctx, unit, entered)
    total = total + steps
    parts[#parts + 1] = { label = terrain.title, add = terrain.cost[unit.movement.id] }
    for _, part in ipairs(changes or {}) do
      parts[#parts + 1] = part
    end
  end
  return total, parts
end

return movement
