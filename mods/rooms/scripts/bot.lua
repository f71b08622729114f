---Follows the cheapest path to an exit, and lets enemies pass. It never jumps, so it leaves drawn rooms to `navigator`.
local bots = require("tafl.bots")
local lists = require("tafl.lists")
local navigator = require("bots.navigator")
local run = require("run")
local data = tafl.data.rooms

---What traps add to a path. Exits are closed, so that it never leaves by the wrong one.
---@param ctx tafl.Context
---@return table<tafl.Cell, integer|false>
local function special_costs(ctx)
  local costs, trap_cost = {}, ctx.row.trap_cost
  for _, trap in ipairs(ctx.world:entities({ row = data.traps, board = ctx.board })) do
    for _, cell in ipairs(trap.cells) do
      costs[cell] = trap_cost
    end
  end
  for cell in pairs(run.state().exits) do
    costs[cell] = false
  end
  return costs
end

---The first cell of the cheapest path to any of the goals.
---@param ctx tafl.Context
---@param goals tafl.Cell[]
---@return tafl.Cell?
local function towards(ctx, goals)
  if #goals == 0 then
    return nil
  end
  local costs = special_costs(ctx)
  for _, goal in ipairs(goals) do
    costs[goal] = 1
  end
  local path = ctx.board:path(ctx.actor.cell, goals, costs)
  return path and path[1]
end

---@param difficult boolean
---@return tafl.Cell[]
local function exits(difficult)
  local cells = {}
  for cell, exit in pairs(run.state().exits) do
    cells[#cells + 1] = exit.door.difficult == difficult and cell or nil
  end
  return cells
end

---@param ctx tafl.Context
---@return tafl.Cell[]
local function medkits(ctx)
  return lists.map(ctx.world:entities({ row = data.pickups, board = ctx.board }), function(pickup)
    return pickup.healing > 0 and pickup.cell or nil
  end)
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
---@return tafl.Pick? ...
return function(ctx)
  if run.state().room.template.picture then
    return navigator(ctx)
  end
  local hinted, targets = bots.hinted(ctx)
  if hinted then
    return hinted, table.unpack(targets)
  end
  local is_hurt = ctx.actor.hp <= ctx.row.medkit_health
  local cell = is_hurt and towards(ctx, medkits(ctx))
    or towards(ctx, exits(is_hurt))
    or towards(ctx, exits(not is_hurt))
  if cell and not should_wait(ctx, cell) then
    for _, step in ipairs(tafl.rows(data.steps)) do
      if ctx.board:offset(ctx.actor.cell, step.dx, step.dy) == cell then
        return step
      end
    end
  end
  return data.actions.wait
end
