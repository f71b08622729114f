---How the runner steps and jumps.
local clock = require("clock")
local effects = require("tafl.effects")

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
---@return boolean
function movement.can_jump(runner)
  return since_jump(runner) >= runner.jump_ticks + runner.jump_rest
end

---Moves the runner one cell the way it faces, unless a wall is there.
---@param ctx tafl.Context
---@param how "walk"|"jump"
function movement.forward(ctx, how)
  local runner, board = ctx.actor, ctx.board
  local cell = board:offset(runner.cell, runner.facing_x, runner.facing_y)
  if board:is_open(cell) then
    effects.move(ctx, runner, cell, how)
  end
end

return movement
