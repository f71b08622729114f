local ground = require("ground")
local heroes = require("heroes")
local lists = require("tafl.lists")
local maze = require("maze")
local panels = require("tafl.panels")
local resources = require("resources")
local standings = require("standings")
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
---@return boolean
local function has_twin(ctx, hero)
  return #ctx.world:entities({ row = hero.row }) > 1
end

---The place but not the steps left, which would solve the maze.
---@param ctx tafl.Context
---@param hero tafl.Entity
---@return string
local function class_and_place(ctx, hero)
  local class = has_twin(ctx, hero) and tafl.text("{} no. {}", hero.row, hero.owner) or hero.row
  local place = standings.place(ctx, hero)
  if place > 1 then
    return tafl.text("{}, place {} of {}", class, place, ctx.world.seat_count)
  end
  return tafl.text(standings.leads(ctx, hero) and "{}, in the lead" or "{}, joint first", class)
end

---@param ctx tafl.Context
---@param hero tafl.Entity
---@param is_full boolean A brief card lets four fit on a small screen.
---@return table
local function card(ctx, hero, is_full)
  local ability = hero.ability
  local forecast = is_full and ability.forecast and ability.forecast(ctx:with({ actor = hero, row = ability }))
  return {
    card = hero.title,
    subtitle = class_and_place(ctx, hero),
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
      forecast and { text = forecast, color = ability.color },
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
    return {
      { entity = hero, color = colour_of(ctx, hero), text = has_twin(ctx, hero) and hero.owner },
      panels.status_badges(hero),
    }
  end)
end)

---Plain floor has no tip, so that the pointer can trace a way through the maze.
---@param board tafl.Board
---@param cell tafl.Cell
---@return tafl.Items
local function ground_tip(board, cell)
  local terrain = board:terrain(cell)
  if ground.checked()[cell] then
    return { text = "No trap is hidden here.", color = colours.active }
  end
  return terrain ~= data.terrain.floor and panels.explain(terrain)
end

tafl.view("hover", function(ctx)
  local board, cell = ctx.board, ctx.hover
  if not cell or not board:is_open(cell) then
    return nil
  end
  local walker = ctx.world:actor(ctx.world.seat)
  local entities = ctx.world:entities({ within = cell, except = walker })
  -- A tip on a cell that is about to be clicked would hide the way ahead.
  local is_near = (board:distance(cell, walker.cell) or math.huge) <= walker.energy
  if #entities == 0 and (is_near or cell == walker.cell or ctx.aim and ctx.aim.hovered == cell) then
    return nil
  end
  return {
    lists.map(entities, function(entity)
      return entity:has_tag("hero") and card(ctx, entity, true) or panels.explain(entity.row)
    end),
    #entities == 0 and ground_tip(board, cell),
  }
end)

tafl.view("summary", function(ctx)
  local walked, sprung = 0, 0
  local by_player = lists.map(heroes.all(ctx), function(hero)
    walked, sprung = walked + hero.walked, sprung + hero.traps_sprung
    local steps_left = maze.steps_left(ctx.board, hero.cell)
    return {
      card = hero.title,
      icon = hero,
      color = ctx.world:player(hero.owner).color,
      { stat = "Traps sprung", value = hero.traps_sprung },
      { stat = "Steps to the chamber", value = steps_left < math.huge and steps_left or "No way" },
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
