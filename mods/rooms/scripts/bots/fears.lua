---The cells that a bot keeps off for now. It reads the same warnings that are drawn for a person.
local boons = require("boons")
local lanes = require("lanes")
local mechanisms = require("mechanisms")
local run = require("run")
local data = tafl.data.rooms

local fears = {}

---@param ctx tafl.Context
---@return boolean
local function is_fearless(ctx)
  local runner = ctx.actor
  for _, status in ipairs(runner:statuses()) do
    local _, left = runner:has_status(status)
    if status.shields and (left or math.huge) > ctx.row.foresight then
      return true
    end
  end
  return run.state().room.waits >= ctx.row.patience
end

---@param ctx tafl.Context
---@param enemy tafl.Entity
---@return tafl.Cell[]
local function threatened_by(ctx, enemy)
  local runner, board, bot, cell = ctx.actor, ctx.board, ctx.row, enemy.cell
  local is_far = board:span(runner.cell, cell) > runner.jump_ticks + lanes.cells_within(enemy, bot.foresight)
  if is_far or boons.has(runner, "freezes") then
    return { cell }
  end
  local threat = enemy.behaviour.threat
  return threat and threat(ctx, enemy, bot.foresight) or board:around(cell, 0, bot.caution)
end

---What each threatened cell adds to the cost of a move.
---@param ctx tafl.Context
---@return table<tafl.Cell, number>
function fears.of(ctx)
  local fear, hit, foresight = {}, ctx.row.trap_cost, ctx.row.foresight
  if ctx.dice:chance(ctx.row.oversights) or is_fearless(ctx) then
    return fear
  end
  for _, trap in ipairs(mechanisms.in_room(ctx)) do
    for _, cell in ipairs(trap.mechanism.threat(ctx, trap, foresight)) do
      fear[cell] = (fear[cell] or 0) + hit
    end
  end
  for _, enemy in ipairs(ctx.world:entities({ row = data.enemies, board = ctx.board })) do
    -- The sooner an enemy gets to a cell, the worse it is.
    for index, cell in ipairs(threatened_by(ctx, enemy)) do
      fear[cell] = (fear[cell] or 0) + hit + hit / index
    end
  end
  return fear
end

return fears
