---Follows the cheapest path to an exit, and lets enemies pass.
local bots = require("tafl.bots")
local lists = require("tafl.lists")
local run = require("run")
local data = tafl.data.rooms

---@return boolean
local function never()
  return false
end

---What each cell adds to a path. Exits are closed, so that it never leaves by the wrong one.
---@param ctx tafl.Context
---@return table<tafl.Cell, integer|false>
local function special_costs(ctx)
  local costs = {}
  for _, trap in ipairs(ctx.world:entities({ row = data.traps, board = ctx.board })) do
    for _, cell in ipairs(trap.cells) do
      costs[cell] = ctx.row.trap_cost
    end
  end
  for cell in pairs(run.state().exits) do
    costs[cell] = false
  end
  return costs
end

---The first cell of the cheapest path to an exit of one kind.
---@param ctx tafl.Context
---@param difficult boolean
---@return tafl.Cell?
local function next_cell(ctx, difficult)
  local board, costs, routes = ctx.board, special_costs(ctx), {}
  for goal, exit in pairs(run.state().exits) do
    if exit.door.difficult == difficult then
      local path, total = board:path(ctx.actor.cell, goal, function(cell)
        local cost = costs[cell]
        return (cell == goal or cost == nil and board:is_open(cell)) and 1 or cost
      end)
      routes[#routes + 1] = path and { first = path[1], total = total }
    end
  end
  local best = lists.least(routes, function(route)
    return route.total
  end)
  return best and best.first
end

---@param ctx tafl.Context
---@param cell tafl.Cell
---@return boolean
local function should_wait(ctx, cell)
  return run.state().room.waits < ctx.row.patience
    and #ctx.world:entities({ row = data.enemies, within = ctx.board:around(cell, 0, ctx.row.caution) }) > 0
end

---@param ctx tafl.Context
---@return tafl.Row action
---@return tafl.Target ...
return function(ctx)
  -- Another mod's action is played when its `hint` says so.
  for _, action in ipairs(ctx.world:actions()) do
    local targets = bots.consider(ctx, action, never)
    if targets then
      return action, table.unpack(targets)
    end
  end
  local wants_medkit = ctx.actor.hp <= ctx.row.medkit_health
  local cell = next_cell(ctx, wants_medkit) or next_cell(ctx, not wants_medkit)
  if cell and not should_wait(ctx, cell) then
    for _, step in ipairs(tafl.rows(data.steps)) do
      if ctx.board:offset(ctx.actor.cell, step.dx, step.dy) == cell then
        return step
      end
    end
  end
  return data.actions.wait
end
