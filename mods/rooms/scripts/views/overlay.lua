local boons = require("boons")
local clock = require("clock")
local gaps = require("gaps")
local lists = require("tafl.lists")
local movement = require("movement")
local run = require("run")
local score = require("score")
local traps = require("traps")
local data = tafl.data.rooms

---@param entity tafl.Entity
---@param look? tafl.Row Without one, it is only dimmed.
---@return tafl.Pose
local function pose(entity, look)
  return look and { entity = entity, icon = look, color = look.color } or { entity = entity, dim = true }
end

---@param ctx tafl.Context
---@return tafl.Items
local function hazards(ctx)
  local world, board = ctx.world, ctx.board
  local are_frozen = boons.has(world:actor(1), "freezes")
  return {
    lists.map(world:entities({ row = data.traps, board = board }), function(trap)
      if trap.mechanism then
        return trap.mechanism.marks(ctx, trap)
      end
      return not traps.is_raised(trap) and pose(trap, trap.sunken) or nil
    end),
    lists.map(world:entities({ row = data.enemies, board = board }), function(enemy)
      local marks = enemy.behaviour.marks
      return { marks and marks(ctx, enemy) or false, are_frozen and { entity = enemy, badge = "snowflake" } }
    end),
  }
end

---What points are multiplied by behind each door, or the finish's flag, on the wall beside it.
---@param board tafl.Board
---@return tafl.Mark[]
local function multipliers(board)
  local marks = {}
  for cell, exit in pairs(run.state().exits) do
    local wall = board:offset(cell, 1, 0) or cell
    if exit.room.template.kind == "finish" then
      marks[#marks + 1] = { cells = wall, icon = "flag-checkered-fill", color = "#ffffff" }
    else
      marks[#marks + 1] = { cells = wall, text = "×" .. score.multiplier(exit.room), color = exit.door.icon_color }
    end
  end
  return marks
end

---Where a jump would come down, while it would pass over a gap or spikes.
---@param ctx tafl.Context
---@param runner tafl.Entity
---@return tafl.Items
local function landing(ctx, runner)
  local board, cell, is_of_use = ctx.board, runner.cell, false
  for _ = 1, runner.jump_ticks do
    local ahead = board:offset(cell, runner.facing_x, runner.facing_y)
    cell = board:is_open(ahead) and ahead or cell
    local trap = ctx.world:at(cell, data.traps)
    is_of_use = is_of_use or gaps.at(board, cell) or trap ~= nil and not trap.mechanism
  end
  local is_safe = not gaps.at(board, cell) and not ctx.world:at(cell, data.traps)
  return is_of_use and is_safe and { cells = cell, shape = "outline", color = runner.color }
end

---A ring for each status, which blinks in its last second.
---@param runner tafl.Entity
---@return tafl.Mark[]
local function rings(runner)
  return lists.map(runner:statuses(), function(status)
    local _, left = runner:has_status(status)
    local is_dark = left and left <= clock.rate() and left % 2 == 1
    return not is_dark and { cells = runner.cell, shape = "ring", color = status.color } or nil
  end)
end

---@param ctx tafl.Context
---@return tafl.Items
return function(ctx)
  local runner = ctx.world:actor(1)
  local ahead = movement.ahead(ctx.board, runner)
  return {
    hazards(ctx),
    multipliers(ctx.board),
    rings(runner),
    ahead ~= nil and { cells = ahead, shape = "dot", color = runner.color },
    movement.until_jump(runner) <= 1 and landing(ctx, runner),
    -- The eyes are on the runner, not on the panel.
    runner.hp < runner.health and { entity = runner, bar = math.max(0, runner.hp) / runner.health },
    runner.mirrored and { entity = runner, flip = true },
    (movement.is_airborne(runner) or boons.has(runner, "hovers")) and pose(runner, runner.airborne),
  }
end
