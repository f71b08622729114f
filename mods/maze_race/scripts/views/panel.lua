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
  return { stat = label, value = ("%d (base %d)"):format(value, base), color = color }
end

---@param ctx tafl.Context
---@param hero tafl.Entity
---@return table
local function cooldown(ctx, hero)
  local left = turn.cooldown_left(ctx, hero, hero.ability)
  return {
    stat = hero.ability.title .. " cooldown",
    value = left == 0 and "0 (ready)" or tostring(left),
    color = (left == 0 and data.marks.ready or data.marks.charging).color,
  }
end

---@param ctx tafl.Context
---@return table
local function target(ctx)
  local names = lists.map(parts.chosen_rivals(ctx), function(rival)
    return ("%s (%s)"):format(rival.title, rival.row.title)
  end)
  return { stat = data.marks.target.name, value = #names > 0 and table.concat(names, ", ") or "none" }
end

---Which way the goal lies, since it is often off the screen. The walk's length would give away unlit walls.
---@param ctx tafl.Context
---@param hero tafl.Entity
---@return table
local function bearing(ctx, hero)
  local x, y = ctx.board:xy(hero.cell)
  local goal_x, goal_y = ctx.board:xy(race.course(hero.owner).goal)
  local legs = {}
  if goal_x ~= x then
    legs[#legs + 1] = math.abs(goal_x - x) .. (goal_x > x and " right" or " left")
  end
  if goal_y ~= y then
    legs[#legs + 1] = math.abs(goal_y - y) .. (goal_y > y and " down" or " up")
  end
  return { stat = data.marks.goal.name, value = #legs > 0 and table.concat(legs, ", ") or "reached" }
end

---@param ctx tafl.Context
---@param hero tafl.Entity
---@return table
local function details(ctx, hero)
  return {
    against_base("Speed", hero.speed, hero.row.speed),
    against_base("Damage", hero.damage, hero.row.damage),
    against_base("Vision", hero.vision, hero.row.vision),
    bearing(ctx, hero),
    { stat = "Move", value = turn.has_moved(ctx, hero) and "made" or "not made yet" },
    target(ctx),
  }
end

tafl.view("panel", function(ctx)
  local world, cards = ctx.world, {}
  for wait = 0, world.seats - 1 do
    local hero = world:actor((world.seat + wait - 1) % world.seats + 1)
    cards[#cards + 1] = parts.hero_card(ctx, hero, {
      parts.health(hero),
      wait == 0 and details(ctx, hero),
      cooldown(ctx, hero),
      parts.statuses(hero),
      additions:fill({ entity = hero }),
    })
  end
  return { cards, { text = ("Round %d of %d"):format(world.round, data.rules.standard.round_limit), style = "faint" } }
end)
