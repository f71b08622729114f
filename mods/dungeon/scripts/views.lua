local heroes = require("heroes")
local lists = require("tafl.lists")
local maze = require("maze")
local panels = require("tafl.panels")
local resources = require("resources")
local data = tafl.data.dungeon
local rules, colours = data.rules.standard, data.colours.standard

local hero_card = tafl.slot("hero_card")

---@param ctx tafl.Context
---@param hero tafl.Entity
---@return string
local function colour_of(ctx, hero)
  return hero.owner == ctx.world.seat and colours.active or colours.waiting
end

---@param ctx tafl.Context
---@param hero tafl.Entity
---@param is_full boolean A brief card lets four fit on a small screen.
---@return table
local function card(ctx, hero, is_full)
  local ability = hero.ability
  return {
    card = hero.title,
    subtitle = tafl.text("{}, seat {}", hero.row, hero.owner),
    icon = hero,
    color = colour_of(ctx, hero),
    active = hero.owner == ctx.world.mover,
    {
      line = {
        { bar = "Energy", value = hero.energy, max = rules.energy_cap, color = colours.energy },
        { bar = "Mana", value = hero.mana, max = rules.mana_cap, color = colours.mana },
      },
    },
    is_full and {
      { stat = "Cells walked", value = hero.walked },
      { chip = tafl.text("{} ({} mana)", ability, resources.mana_cost(hero, ability)), icon = ability },
      { text = tafl.describe(ability), style = "faint" },
    },
    panels.status_chips(hero),
    hero_card:fill({ entity = hero }),
  }
end

tafl.view("panel", function(ctx)
  return lists.map(heroes.all(ctx), function(hero)
    return card(ctx, hero, hero.owner == ctx.world.seat)
  end)
end)

-- Numbers on heroes of one class tell apart what colour alone would not.
tafl.view("overlay", function(ctx)
  return lists.map(heroes.all(ctx), function(hero)
    local has_twin = #ctx.world:entities({ row = hero.row }) > 1
    return {
      { entity = hero, color = colour_of(ctx, hero), text = has_twin and hero.owner },
      panels.status_badges(hero),
    }
  end)
end)

tafl.view("hover", function(ctx)
  local board, cell = ctx.board, ctx.hover
  if not cell or not board:is_open(cell) then
    return nil
  end
  local walker = ctx.world:actor(ctx.world.seat)
  local entities = ctx.world:entities({ within = cell, except = walker })
  -- A tip on the last step or the next would hide the way ahead from whoever walks by clicking.
  if #entities == 0 and (cell == walker.cell or ctx.aim and ctx.aim.hovered == cell) then
    return nil
  end
  local zone, steps = maze.zone_of(board, cell), maze.steps_left(board, cell)
  return {
    lists.map(entities, function(entity)
      return entity:has_tag("hero") and card(ctx, entity, true) or panels.explain(entity.row)
    end),
    zone and {
      card = zone.row.title,
      { text = tafl.describe(zone.row) },
      { stat = "Steps to the chamber", value = steps < math.huge and steps or "No way" },
    } or panels.explain(board:terrain(cell)),
  }
end)

tafl.view("summary", function(ctx)
  local walked, sprung = 0, 0
  local by_player = lists.map(heroes.all(ctx), function(hero)
    walked, sprung = walked + hero.walked, sprung + hero.traps_sprung
    return {
      card = hero.title,
      icon = hero,
      color = ctx.world:player(hero.owner).color,
      { stat = "Cells walked", value = hero.walked },
      { stat = "Traps sprung", value = hero.traps_sprung },
    }
  end)
  local rows = {}
  for index = 1, #by_player, 2 do
    rows[#rows + 1] = { line = { by_player[index], by_player[index + 1] } }
  end
  return {
    { stat = "Rounds played", value = ctx.world.round },
    { stat = "Cells walked", value = walked },
    { stat = "Traps sprung", value = sprung },
    { stat = "Traps never sprung", value = tafl.vars.traps_left },
    rows,
  }
end)
