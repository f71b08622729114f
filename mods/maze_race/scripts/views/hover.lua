---Explains whatever the seat can see on the cell that is pointed at.
local flags = require("flags")
local lists = require("tafl.lists")
local panels = require("tafl.panels")
local parts = require("views.parts")
local power_chip = require("views.power_chip")
local race = require("race")
local turns = require("tafl.turns")
local wards = require("wards")
local data = tafl.data.maze_race

local OWNED = { start = "A fall sends {} back here", goal = "{} is heading here" }

---@param row tafl.Row
---@return table
local function explained(row)
  return { text = tafl.text("{}: {}", row, tafl.describe(row)) }
end

---@param ctx tafl.Context
---@param entity tafl.Entity
---@return table
local function entity_card(ctx, entity)
  if race.is_racer(ctx, entity) then
    return parts.hero_card(ctx, entity, {
      parts.health(entity),
      { stat = "Speed", value = entity.speed },
      entity.damage > 0 and { stat = "Damage", value = entity.damage },
      { line = { power_chip(ctx, entity) } },
      { text = tafl.describe(entity.ability), style = "faint" },
      lists.map(entity:statuses(), explained),
    })
  end
  local is_spent = tafl.is(entity, data.finds) and entity.spent
  return panels.explain(entity, is_spent and "Already sprung, and harmless now." or nil)
end

---@param ctx tafl.Context
---@param seat integer
---@return table?
local function course_chip(ctx, seat)
  local course, player = race.course(seat), ctx.world:player(seat)
  local is_lit = parts.is_seen(ctx, ctx.hover)
  local mark = ctx.hover == course.goal and (is_lit or parts.has_flag(ctx, seat)) and data.marks.goal
    or ctx.hover == course.start and is_lit and data.marks.start
  return mark and { chip = tafl.text(OWNED[mark.id], player.name), icon = mark, color = player.color } or nil
end

---@param ctx tafl.Context
---@return table?
local function later_flag_chip(ctx)
  local index = ctx.seat and lists.index_of(flags.later(ctx.seat), ctx.hover)
  if not index then
    return nil
  end
  local number, count = flags.progress(ctx.seat)
  return { chip = tafl.text("Your flag {} of {}, for later", number + index, count), icon = data.marks.flag }
end

---The chance that a stop on a crack takes all the health that the viewer has now.
---@param ctx tafl.Context
---@return table|false
local function fall_chip(ctx)
  local hero, danger = ctx.actor, data.warnings.danger
  if not hero or ctx.world.over or wards.of(hero) then
    return false
  end
  local deadly, total = 0, 0
  for _, trap in ipairs(tafl.rows(data.traps)) do
    total = total + trap.weight
    deadly = deadly + (trap.damage >= hero.hp and trap.weight or 0)
  end
  if deadly == 0 then
    return false
  end
  local percent = math.ceil(data.rules.standard.cracked.trap_odds * deadly / total)
  return { chip = tafl.text("{}% chance that you fall", percent), icon = danger, color = danger.color }
end

---@param ctx tafl.Context
---@return table|false
local function crack_card(ctx)
  local cracked = data.rules.standard.cracked
  local is_cracked = parts.is_seen(ctx, ctx.hover) and ctx.board:terrain(ctx.hover) == cracked
  return is_cracked and { panels.explain(cracked), fall_chip(ctx) }
end

tafl.view("hover", function(ctx)
  -- After a move the pointer rests on the hero, where a tip would hide the maze and repeat the panel.
  local is_on_own_hero = ctx.actor and ctx.hover == ctx.actor.cell
  return ctx.hover and not is_on_own_hero and {
    lists.map(ctx.world:entities({ within = ctx.hover }), function(entity)
      return entity_card(ctx, entity)
    end),
    lists.map(turns.seats(ctx), function(seat)
      return course_chip(ctx, seat)
    end),
    later_flag_chip(ctx),
    crack_card(ctx),
  }
end)
