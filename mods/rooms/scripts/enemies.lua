---Moves the enemies. Each one's `behaviour` says where to; its `speed` says when.
local boons = require("boons")
local clock = require("clock")
local effects = require("tafl.effects")
local gaps = require("gaps")
local lists = require("tafl.lists")
local data = tafl.data.rooms

local enemies = {}

---@class rooms.Behaviour
---@field start? fun(ctx: tafl.Context) Runs once, when `ctx.actor` has been placed in `ctx.room`.
---@field step fun(ctx: tafl.Context): tafl.Cell? The next cell of `ctx.actor`. `ctx.target` is the runner.
---@field threat? fun(ctx: tafl.Context, enemy: tafl.Entity, ticks: integer): tafl.Cell[] Its next cells, for bots.
---@field marks? fun(ctx: tafl.Context, enemy: tafl.Entity): tafl.Items What it will do, for the overlay.

---@param ctx tafl.Context
---@param enemy tafl.Entity
---@param steps number
---@param runner_from tafl.Cell
---@return boolean crossed It swapped cells with the runner, or ran right through it.
local function walk(ctx, enemy, steps, runner_from)
  local runner, row, crossed = ctx.actor, enemy.row, false
  local own = ctx:with({ actor = enemy, row = row, target = runner })
  for step = 1, steps do
    local from, cell = enemy.cell, row.behaviour.step(own)
    local can_enter = cell and (row.drifts or gaps.is_firm(ctx.board, cell))
    if not (cell and can_enter and effects.move(own, enemy, cell, "walk") and enemy.exists) then
      break
    end
    crossed = crossed or from == runner.cell and (cell == runner_from or step > 1)
  end
  return crossed
end

---Gives each enemy in the current room its tick.
---@param ctx tafl.Context
---@param runner_from tafl.Cell Where the runner began the tick.
---@return tafl.Entity[] touching Those that met the runner.
function enemies.advance(ctx, runner_from)
  local world, rate, touching = ctx.world, clock.rate(), {}
  local are_frozen = boons.has(ctx.actor, "freezes")
  for _, enemy in ipairs(world:entities({ row = data.enemies, board = ctx.board })) do
    if enemy.exists and not are_frozen then
      local progress = enemy.progress + enemy.speed
      enemy.progress = progress % rate
      if progress >= rate and walk(ctx, enemy, progress // rate, runner_from) then
        touching[#touching + 1] = enemy
      end
    end
  end
  for _, enemy in ipairs(world:entities({ row = data.enemies, within = ctx.actor.cell })) do
    if not lists.index_of(touching, enemy) then
      touching[#touching + 1] = enemy
    end
  end
  return touching
end

---The next cell on the way to `goal`, along the axis with the larger gap, or along x on a tie.
---@param board tafl.Board
---@param from tafl.Cell
---@param goal tafl.Cell
---@return tafl.Cell? cell Nil when it is there already.
function enemies.towards(board, from, goal)
  if from == goal then
    return nil
  end
  local x, y = board:xy(from)
  local goal_x, goal_y = board:xy(goal)
  if math.abs(goal_x - x) >= math.abs(goal_y - y) then
    return board:offset(from, goal_x > x and 1 or -1, 0)
  end
  return board:offset(from, 0, goal_y > y and 1 or -1)
end

return enemies
