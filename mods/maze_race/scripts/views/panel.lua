---The active hero in full, then the others in the order in which they will play.
local lists = require("tafl.lists")
local parts = require("views.parts")
local race = require("race")
local turn = require("turn")
local data = tafl.data.maze_race

local additions = tafl.slot("hero_card")

---@param label string
---@param value integer
---@param base integer
---@return table
local function against_base(label, value, base)
  local color = value > base and data.marks.raised.color or nil
  return { stat = label, value = tafl.text("{} (base {})", value, base), color = color }
end

---@param left integer The turns until a power is ready.
---@return string
local function cooldown_color(left)
  return (left == 0 and data.marks.ready or data.marks.charging).color
end

---@param ctx tafl.Context
---@param hero tafl.Entity
---@return table
local function cooldown(ctx, hero)
  local left = turn.cooldown_left(ctx, hero, hero.ability)
  return {
    stat = tafl.text("{} cooldown", hero.ability),
    value = left == 0 and tafl.text("{} (ready)", left) or left,
    color = cooldown_color(left),
  }
end

---A waiting hero in one line: health, and a bar that fills as the power charges.
---@param ctx tafl.Context
---@param hero tafl.Entity
---@return table
local function brief(ctx, hero)
  local left = turn.cooldown_left(ctx, hero, hero.ability)
  local whole = math.max(1, left, hero.ability.cooldown)
  local charge = { bar = hero.ability.title, value = whole - left, max = whole, color = cooldown_color(left) }
  return { line = { parts.health(hero), charge } }
end

---@param ctx tafl.Context
---@return table
local function target(ctx)
  local label = data.marks.target.title
  local lines = lists.map(parts.chosen_rivals(ctx), function(rival)
    return { stat = label, value = tafl.text("{} ({})", rival, rival.row) }
  end)
  return lines[1] and lines or { stat = label, value = "None" }
end

---Which way the goal lies, since it is often off the screen. The walk's length would give away unlit walls.
---@param ctx tafl.Context
---@param hero tafl.Entity
---@return table
local function bearing(ctx, hero)
  local x, y = ctx.board:xy(hero.cell)
  local goal_x, goal_y = ctx.board:xy(race.course(hero.owner).goal)
  local across = goal_x ~= x and tafl.text(goal_x > x and "{} right" or "{} left", math.abs(goal_x - x))
  local along = goal_y ~= y and tafl.text(goal_y > y and "{} down" or "{} up", math.abs(goal_y - y))
  local way = across and along and tafl.text("{}, {}", across, along) or across or along
  return { stat = data.marks.goal.title, value = way or "Reached" }
end

---@param ctx tafl.Context
---@param hero tafl.Entity
---@return table
local function details(ctx, hero)
  return {
    parts.health(hero),
    against_base("Speed", hero.speed, hero.row.speed),
    against_base("Damage", hero.damage, hero.row.damage),
    against_base("Vision", hero.vision, hero.row.vision),
    bearing(ctx, hero),
    { stat = "Moves left", value = turn.has_moved(ctx, hero) and 0 or 1 },
    target(ctx),
    cooldown(ctx, hero),
  }
end

tafl.view("panel", function(ctx)
  local world, cards = ctx.world, {}
  for wait = 0, world.seat_count - 1 do
    local hero = world:actor((world.seat + wait - 1) % world.seat_count + 1)
    cards[#cards + 1] = parts.hero_card(ctx, hero, {
      wait == 0 and details(ctx, hero) or brief(ctx, hero),
      parts.statuses(hero),
      additions:fill({ entity = hero }),
    })
  end
  return cards
end)
