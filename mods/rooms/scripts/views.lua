---The panel, the board's overlay, the hover card and the end screen.
local clock = require("clock")
local difficulty = require("difficulty")
local lists = require("tafl.lists")
local movement = require("movement")
local run = require("run")
local traps = require("traps")
local data = tafl.data.rooms

local runner_card = tafl.slot("runner_card")

---@param value number
---@return string text With at most two decimals.
local function number(value)
  return (("%.2f"):format(value):gsub("%.?0+$", ""))
end

---@param row tafl.Row
---@return string
local function name_of(row)
  return row.title
end

---@param ticks number
---@return string
local function seconds(ticks)
  return ("%.1f s"):format(ticks / clock.rate())
end

---@param runner tafl.Entity
---@return table
local function jump_stat(runner)
  -- A key pressed now acts on the next tick.
  local ticks = movement.until_jump(runner) - 1
  return { stat = name_of(data.actions.jump), value = ticks > 0 and "in " .. seconds(ticks) or "ready" }
end

---@param runner tafl.Entity
---@return table[]
local function status_chips(runner)
  return lists.map(runner:statuses(), function(status)
    local _, ticks = runner:has_status(status)
    local time = ticks and " " .. seconds(ticks) or ""
    return { chip = name_of(status) .. time, icon = status, color = status.color }
  end)
end

---@param room rooms.Room
---@return table[]
local function parameter_stats(room)
  return lists.map(tafl.rows(data.difficulty), function(parameter)
    return { stat = name_of(parameter), value = number(difficulty.value(room, parameter)), color = parameter.color }
  end)
end

tafl.view("panel", function(ctx)
  local state, runner = run.state(), ctx.world:actor(1)
  local template = state.room.template
  return {
    {
      card = ctx.world:player(1).name,
      icon = runner,
      color = runner.color,
      { bar = "Health", value = math.max(0, runner.hp), max = runner.health, color = data.pickups.medkit.color },
      { stat = "Rooms left", value = state.rooms_left },
      { stat = "Level", value = state.room.level },
      { stat = "Score", value = state.score },
      { stat = "Time", value = clock.format(state.tick) },
      jump_stat(runner),
      runner_card:fill({ entity = runner }),
      status_chips(runner),
    },
    { card = name_of(template), icon = template, color = template.color, parameter_stats(state.room) },
    lists.map(tafl.rows(data.doors), function(door)
      return { { chip = name_of(door), icon = door, color = door.icon_color }, { text = tafl.describe(door) } }
    end),
  }
end)

tafl.view("overlay", function(ctx)
  local runner = ctx.world:actor(1)
  local raised = lists.filter(ctx.world:entities({ row = data.traps, board = ctx.board }), traps.is_raised)
  local jump, ahead = data.actions.jump, movement.ahead(ctx.board, runner)
  return {
    lists.map(raised, function(trap)
      return { entity = trap, color = trap.raised_color, icon = trap.raised_icon }
    end),
    lists.map(runner:statuses(), function(status)
      return { cells = runner.cell, shape = "ring", color = status.color }
    end),
    ahead ~= nil and { cells = ahead, shape = "dot", color = runner.color },
    movement.is_airborne(runner) and { entity = runner, icon = jump.icon, color = jump.color },
  }
end)

tafl.view("hover", function(ctx)
  if not ctx.hover then
    return nil
  end
  local exit = run.state().exits[ctx.hover]
  local cards = lists.map(ctx.world:entities({ within = ctx.hover }), function(entity)
    local card = { card = entity.title, icon = entity, color = entity.color, { text = tafl.describe(entity.row) } }
    for column, parameter in pairs(tafl.is(entity, data.objects) and entity.row.parameters or {}) do
      card[#card + 1] = { stat = name_of(parameter), value = number(entity[column]) }
    end
    return card
  end)
  return {
    cards,
    exit and {
      card = name_of(exit.door),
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
  }
end)
