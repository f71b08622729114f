local clock = require("clock")
local exits = require("views.exits")
local modes = require("modes")
local movement = require("movement")
local panels = require("tafl.panels")
local run = require("run")
local score = require("score")
local data = tafl.data.rooms

local runner_card = tafl.slot("runner_card")

local GOLD = "#f5c542"

---@param ticks number
---@return string seconds Always with one decimal, so that a countdown does not jitter.
local function seconds(ticks)
  return ("%.1f"):format(ticks / clock.rate())
end

---@param runner tafl.Entity
---@return tafl.Stat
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

---@param ctx tafl.Context
---@return tafl.Card
local function health_card(ctx)
  local state, runner = run.state(), ctx.world:actor(1)
  return panels.player(ctx, 1, {
    subtitle = tafl.text("{}, level {}", state.room.template, state.room.level),
    color = runner.color,
    { bar = "Health", value = math.max(0, runner.hp), max = runner.health, color = data.pickups.medkit.color },
    modes.is_endless(ctx) and { stat = "Rooms cleared", value = state.room.depth }
      or { stat = "Rooms left", value = state.rooms_left },
    jump_stat(runner),
    runner_card:fill({ entity = runner }),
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
    { stat = "Points in this room", value = "×" .. multiplier, color = GOLD },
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
  -- The statuses come and go, so they are last, where they push nothing about.
  return { health_card(ctx), score_card(ctx), doors, { line = panels.status_chips(ctx.world:actor(1), countdown) } }
end
