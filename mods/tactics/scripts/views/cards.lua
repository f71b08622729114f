---The cards that describe a unit and a cell's terrain.
local behaviours = require("behaviours")
local levels = require("levels")
local lists = require("tafl.lists")
local looks = require("views.looks")
local movement = require("movement")
local panels = require("tafl.panels")
local units = require("units")
local data = tafl.data.tactics
local colours = data.colours.standard

local unit_card = tafl.slot("unit_card")

local cards = {}

---A unit's portrait, name, class and level, above any further items.
---@param ctx tafl.Context
---@param unit tafl.Entity
---@param items? table
---@return table
function cards.heading(ctx, unit, items)
  return {
    card = units.title(unit),
    subtitle = tafl.text("{}, level {}", unit.row, unit.level),
    icon = looks.of(unit),
    color = ctx.world:player(unit.owner).color,
    items,
  }
end

---The same with its health.
---@param ctx tafl.Context
---@param unit tafl.Entity
---@param items? table
---@return table
function cards.portrait(ctx, unit, items)
  return cards.heading(ctx, unit, {
    { bar = data.stats.health.short, value = math.max(0, unit.hp), max = unit.health, color = colours.health },
    items,
  })
end

---@param unit tafl.Entity
---@return table
local function experience_bar(unit)
  local needed = data.rules.standard.experience_per_level
  return { bar = "Exp", value = unit.experience, max = needed, color = colours.experience }
end

---@param unit tafl.Entity
---@return table
local function behaviour_line(unit)
  local behaviour = behaviours.of(unit)
  return { text = tafl.text("{}: {}", behaviour, tafl.describe(behaviour)), color = behaviour.color }
end

---@param ctx tafl.Context
---@param unit tafl.Entity
---@return table
function cards.unit(ctx, unit)
  local stats = lists.map(data.stats, function(stat)
    return stat ~= data.stats.health and { stat = stat.short, value = unit[stat.id] } or nil
  end)
  return cards.portrait(ctx, unit, {
    levels.can_learn(unit) and experience_bar(unit),
    { line = stats },
    {
      line = {
        { chip = unit.weapon, icon = unit.weapon },
        { chip = tafl.text("{}, move {}", unit.movement, unit.move), icon = unit.movement },
        panels.status_chips(unit),
      },
    },
    { text = tafl.describe(unit.weapon), style = "faint" },
    unit.owner == units.ENEMY and not data.rules.standard.is_versus and behaviour_line(unit),
    unit.is_king and unit.owner == units.ENEMY and { chip = "Defeat him to win", icon = "crown" },
    unit.has_acted and { chip = "Has acted this round", icon = "check" },
    unit_card:fill({ entity = unit }),
  })
end

---A cell's terrain. The cost for the way that `unit` moves is that unit's own, with whatever add-ons make of it.
---@param ctx tafl.Context
---@param cell tafl.Cell
---@param unit? tafl.Entity
---@return table
function cards.terrain(ctx, cell, unit)
  local terrain = ctx.board:terrain(cell)
  local costs = lists.map(data.movement_types, function(kind)
    if unit and unit.movement == kind then
      return { stat = kind, value = movement.cost(ctx, unit, cell) or "–" }
    end
    return { stat = kind, value = not terrain.solid and terrain.cost[kind.id] or "–" }
  end)
  return {
    card = terrain,
    subtitle = tafl.describe(terrain),
    icon = terrain,
    { line = { { stat = "Defence", value = terrain.defence }, { stat = "Evasion", value = terrain.evasion } } },
    { text = "Steps to enter", style = "faint" },
    { line = costs },
  }
end

return cards
