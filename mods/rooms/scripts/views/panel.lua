local clock = require("clock")
local exits = require("views.exits")
local modes = require("modes")
local movement = require("movement")
local panels = require("tafl.panels")
local run = require("run")
local score = require("score")
local data = tafl.data.rooms

local runner_card = tafl.slot("runner_card")

local GOLD, RED = "#f5c542", "#ff5c5c"

---Lit while a jump would work. It also holds the line open, so that a status does not push the panel about.
---@param runner tafl.Entity
---@return tafl.Chip
local function jump_chip(runner)
  -- A key pressed now acts on the next tick.
  local jump, is_ready = data.actions.jump, movement.until_jump(runner) <= 1
  return { chip = jump.title, icon = is_ready and jump or "hourglass", color = is_ready and jump.color }
end

---@param status tafl.Row
---@param ticks integer
---@return string text Always with one decimal, so that it does not jitter.
local function countdown(status, ticks)
  return tafl.text("{} {} s", status, ("%.1f"):format(ticks / clock.rate()))
end

---@param ctx tafl.Context
---@return tafl.Card
local function health_card(ctx)
  local state, runner = run.state(), ctx.world:actor(1)
  local health_color = runner.hp * 3 <= runner.health and RED or data.pickups.medkit.color
  return panels.player(ctx, 1, {
    subtitle = tafl.text("{}, level {}", state.room.template, state.room.level),
    color = runner.color,
    { bar = "Health", value = math.max(0, runner.hp), max = runner.health, color = health_color },
    modes.is_endless(ctx) and { stat = "Rooms cleared", value = state.room.depth }
      or { stat = "Rooms left", value = state.rooms_left },
    runner_card:fill({ entity = runner }),
    { line = { jump_chip(runner), not ctx.world.over and panels.status_chips(runner, countdown) } },
  })
end

---@param ctx tafl.Context
---@return tafl.Card
local function score_card(ctx)
  local state, best = run.state(), score.best(ctx)
  local multiplier, full_bonus = score.multiplier(state.room), data.rules.standard.speed_bonus
  local is_record = best ~= nil and state.score > best
  return {
    card = tafl.text("{} points", state.score),
    subtitle = is_record and "Your best so far!" or best and tafl.text("Your best is {}", best) or "No best score yet",
    icon = "trophy-fill",
    color = GOLD,
    active = is_record,
    { stat = "Score multiplier", value = "×" .. multiplier, color = GOLD },
    full_bonus > 0 and {
      bar = "Speed bonus",
      value = score.speed_bonus(state.room) * multiplier,
      max = full_bonus * multiplier,
      color = GOLD,
    },
  }
end

---@param ctx tafl.Context
---@return tafl.Items
return function(ctx)
  -- In the order of their cells, so the highest door has the highest card.
  local doors = {}
  for _, exit in pairs(run.state().exits) do
    doors[#doors + 1] = exits.card(ctx, exit)
  end
  return { health_card(ctx), score_card(ctx), doors }
end
