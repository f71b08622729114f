---The panel, the board's overlay, the hover card and the end screen.
local clock = require("clock")
local difficulty = require("difficulty")
local lists = require("tafl.lists")
local movement = require("movement")
local panels = require("tafl.panels")
local run = require("run")
local traps = require("traps")
local data = tafl.data.rooms

local runner_card = tafl.slot("runner_card")

---@param ticks number
---@return string seconds Always with one decimal, so that a countdown does not jitter.
local function seconds(ticks)
  return ("%.1f"):format(ticks / clock.rate())
end

---@param runner tafl.Entity
---@return table
local function jump_stat(runner)
  -- A key pressed now acts on the next tick.
  local ticks = movement.until_jump(runner) - 1
  return { stat = data.actions.jump.title, value = ticks > 0 and tafl.text("In {} s", seconds(ticks)) or "Ready" }
end

---@param status tafl.Row
---@param ticks integer
---@return string
local function countdown(status, ticks)
  return tafl.text("{} {} s", status, seconds(ticks))
end

---@param room rooms.Room
---@return table[]
local function parameter_stats(room)
  return lists.map(tafl.rows(data.difficulty), function(parameter)
    return { stat = parameter.title, value = difficulty.value(room, parameter), color = parameter.color }
  end)
end

---@param entity tafl.Entity
---@param look? tafl.Row Without one, it is only dimmed.
---@return table
local function pose(entity, look)
  return look and { entity = entity, icon = look, color = look.color } or { entity = entity, dim = true }
end

tafl.view("panel", function(ctx)
  local state, runner = run.state(), ctx.world:actor(1)
  local template = state.room.template
  return {
    panels.player(ctx, 1, {
      color = runner.color,
      { bar = "Health", value = math.max(0, runner.hp), max = runner.health, color = data.pickups.medkit.color },
      { stat = "Rooms left", value = state.rooms_left },
      { stat = "Level", value = state.room.level },
      { stat = "Score", value = state.score },
      { stat = "Time", value = clock.format(state.tick) },
      jump_stat(runner),
      runner_card:fill({ entity = runner }),
      panels.status_chips(runner, countdown),
    }),
    {
      card = template.title,
      subtitle = tafl.text("Difficulty at level {}", state.room.level),
      icon = template,
      color = template.color,
      parameter_stats(state.room),
    },
  }
end)

tafl.view("notice", function()
  if run.state().room.depth > 0 then
    return nil
  end
  local doors = lists.map(tafl.rows(data.doors), function(door)
    return { card = door.title, subtitle = tafl.describe(door), icon = door }
  end)
  return { { text = "Run to an exit on the right", style = "heading" }, { line = doors } }
end)

tafl.view("overlay", function(ctx)
  local runner = ctx.world:actor(1)
  local ahead = movement.ahead(ctx.board, runner)
  return {
    lists.map(ctx.world:entities({ row = data.traps, board = ctx.board }), function(trap)
      return not traps.is_raised(trap) and pose(trap, trap.sunken) or nil
    end),
    lists.map(runner:statuses(), function(status)
      return { cells = runner.cell, shape = "ring", color = status.color }
    end),
    ahead ~= nil and { cells = ahead, shape = "dot", color = runner.color },
    runner.mirrored and { entity = runner, flip = true },
    movement.is_airborne(runner) and pose(runner, runner.airborne),
  }
end)

tafl.view("hover", function(ctx)
  if not ctx.hover then
    return nil
  end
  local exit = run.state().exits[ctx.hover]
  local cards = lists.map(ctx.world:entities({ within = ctx.hover }), function(entity)
    local card = panels.explain(entity)
    for column, parameter in pairs(tafl.is(entity, data.objects) and entity.row.parameters or {}) do
      card[#card + 1] = { stat = parameter.title, value = entity[column] }
    end
    return card
  end)
  return {
    cards,
    exit and {
      card = exit.door.title,
      icon = exit.door,
      color = exit.door.icon_color,
      { text = tafl.describe(exit.door) },
      parameter_stats(exit.room),
    },
  }
end)

tafl.view("summary", function(ctx)
  local state = run.state()
  return {
    { stat = "Result", value = #(ctx.world.winners or {}) > 0 and "Won" or "Lost" },
    { stat = "Score", value = state.score },
    { stat = "Level", value = state.room.level },
    { stat = "Time", value = clock.format(state.tick) },
    { stat = "Rooms cleared", value = state.room.depth },
    { stat = "Damage taken", value = state.damage_taken },
  }
end)
