---How the runner steps and jumps.
local boons = require("boons")
local clock = require("clock")
local effects = require("tafl.effects")
local gaps = require("gaps")

local movement = {}

---@param runner tafl.Entity
---@return number ticks 0 on the tick of the take-off.
local function since_jump(runner)
  local jumped_at = runner.jumped_at
  return jumped_at and clock.now() - jumped_at or math.huge
end

---@param runner tafl.Entity
---@return boolean
function movement.is_jumping(runner)
  return since_jump(runner) < runner.jump_ticks
end

---@param runner tafl.Entity
---@return boolean
function movement.is_airborne(runner)
  local ticks = since_jump(runner)
  return ticks < runner.airborne_ticks and ticks < runner.jump_ticks
end

---@param runner tafl.Entity
---@return number ticks From now until the first tick on which it may jump.
function movement.until_jump(runner)
  return math.max(0, runner.jump_ticks + runner.jump_rest - since_jump(runner))
end

---The cell that the runner faces, unless it is a wall.
---@param board tafl.Board
---@param runner tafl.Entity
---@return tafl.Cell?
function movement.ahead(board, runner)
  local cell = board:offset(runner.cell, runner.facing_x, runner.facing_y)
  return board:is_open(cell) and cell or nil
end

---A step stops at the edge of a gap, so that holding a key never ends in a fall.
---@param ctx tafl.Context
---@param how "walk"|"jump"
function movement.forward(ctx, how)
  local cell = movement.ahead(ctx.board, ctx.actor)
  if cell and (how == "jump" or boons.has(ctx.actor, "hovers") or not gaps.at(ctx.board, cell)) then
    effects.move(ctx, ctx.actor, cell, how)
  end
end

return movement
