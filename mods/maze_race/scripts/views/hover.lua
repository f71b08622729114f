---Explains whatever the seat can see on the cell that is pointed at.
local lists = require("tafl.lists")
local panels = require("tafl.panels")
local parts = require("views.parts")
local race = require("race")
local turns = require("tafl.turns")
local data = tafl.data.maze_race

local OWNED = { start = "The start of {}", goal = "The goal of {}" }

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
    local items = { parts.health(entity), explained(entity.ability), lists.map(entity:statuses(), explained) }
    return parts.hero_card(ctx, entity, items)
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

tafl.view("hover", function(ctx)
  -- After a move the pointer rests on the hero, where a tip would hide the maze and repeat the panel.
  local is_on_mover = ctx.actor and ctx.seat == ctx.world.mover and ctx.hover == ctx.actor.cell
  return ctx.hover and not is_on_mover and {
    lists.map(ctx.world:entities({ within = ctx.hover }), function(entity)
      return entity_card(ctx, entity)
    end),
    lists.map(turns.seats(ctx), function(seat)
      return course_chip(ctx, seat)
    end),
  }
end)
