---The heroes in the order of the race: the viewer's in full, and the others in brief.
local flags = require("flags")
local lists = require("tafl.lists")
local panels = require("tafl.panels")
local parts = require("views.parts")
local power_chip = require("views.power_chip")
local race = require("race")
local standings = require("standings")
local threats = require("threats")
local data = tafl.data.maze_race

-- With more, the rivals' cards would push the log off a small screen. Their tips still have it all.
local MOST_SEATS_WITH_BRIEFS = 4

local additions = tafl.slot("hero_card")

---One of a hero's numbers, and how far it is from its base.
---@param hero tafl.Entity
---@param column string
---@param label string
---@return table|false
local function number(hero, column, label)
  local value, base = hero[column], hero.row[column]
  if value > base then
    return { chip = tafl.text("{} {} (+{})", label, value, value - base), color = data.marks.raised.color }
  elseif value < base then
    return { chip = tafl.text("{} {} (−{})", label, value, base - value), color = data.warnings.lowered.color }
  end
  return value > 0 and { chip = tafl.text("{} {}", label, value) }
end

---Which way the next flag lies, since it is often off the screen. The walk's length would give away unlit walls.
---@param ctx tafl.Context
---@param hero tafl.Entity
---@return table
local function bearing(ctx, hero)
  local x, y = ctx.board:xy(hero.cell)
  local goal_x, goal_y = ctx.board:xy(race.course(hero.owner).goal)
  local across = goal_x ~= x and tafl.text(goal_x > x and "{} right" or "{} left", math.abs(goal_x - x))
  local along = goal_y ~= y and tafl.text(goal_y > y and "{} down" or "{} up", math.abs(goal_y - y))
  local way = across and along and tafl.text("{}, {}", across, along) or across or along
  return { stat = (flags.later(hero.owner)[1] and data.marks.flag or data.marks.goal).title, value = way or "Reached" }
end

---A chip for each rival who could send the viewer back after this turn.
---@param ctx tafl.Context
---@return table?
local function warnings(ctx)
  local danger, stops = data.warnings.danger, threats.own_stops(ctx)
  return stops[1] and lists.map(threats.to(ctx, ctx.actor), function(threat)
    return lists.find(stops, threat.covers)
      and { chip = tafl.text("Beware {}", threat.rival.row), icon = danger, color = danger.color }
  end)
end

---@param ctx tafl.Context
---@param hero tafl.Entity
---@return table
local function details(ctx, hero)
  local statuses = parts.statuses(hero)
  return {
    parts.health(hero),
    { line = { number(hero, "speed", "Speed"), number(hero, "vision", "Vision"), number(hero, "damage", "Damage") } },
    bearing(ctx, hero),
    { line = { power_chip(ctx, hero), statuses and statuses.line, warnings(ctx) } },
    { text = tafl.describe(hero.ability), style = "faint" },
    lists.map(parts.chosen_rivals(ctx), function(rival)
      return { stat = data.marks.target.title, value = tafl.text("{} ({})", rival, rival.row) }
    end),
  }
end

---@param ctx tafl.Context
---@param hero tafl.Entity
---@return table|false
local function brief(ctx, hero)
  return ctx.world.seat_count <= MOST_SEATS_WITH_BRIEFS
    and { line = { parts.health(hero), power_chip(ctx, hero, true) } }
end

---@param ctx tafl.Context
---@param hero tafl.Entity
---@return string
local function progress(ctx, hero)
  local flag, count = flags.progress(hero.owner)
  local span = standings.span(ctx, hero)
  return count > 1 and tafl.text("{} · flag {} of {} · {} away", hero.row, flag, count, span)
    or tafl.text("{} · {} away", hero.row, span)
end

---@param ctx tafl.Context
---@param hero tafl.Entity
---@param place integer
---@return table
local function card(ctx, hero, place)
  local world, seat = ctx.world, hero.owner
  local name = world:player(seat).name
  return panels.player(ctx, seat, {
    card = world.seat_count > 1 and tafl.text("#{} {}", place, name) or name,
    subtitle = progress(ctx, hero),
    active = seat == world.seat and not world.over,
    seat == (ctx.seat or world.seat) and details(ctx, hero) or brief(ctx, hero),
    additions:fill({ entity = hero }),
  })
end

tafl.view("panel", function(ctx)
  return lists.map(standings.ranked(ctx), function(rank)
    return card(ctx, rank.hero, rank.place)
  end)
end)
