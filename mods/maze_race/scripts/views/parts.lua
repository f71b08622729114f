---Pieces that several views share.
local lists = require("tafl.lists")
local panels = require("tafl.panels")
local data = tafl.data.maze_race

local parts = {}

---A card that is headed by a hero's player, seat and portrait.
---@param ctx tafl.Context
---@param hero tafl.Entity
---@param items table
---@return table
function parts.hero_card(ctx, hero, items)
  return panels.player(ctx, hero.owner, {
    subtitle = tafl.text("{}, seat {}", hero.row, hero.owner),
    icon = hero,
    active = hero.owner == ctx.world.seat and not ctx.world.over,
    items,
  })
end

---@param hero tafl.Entity
---@return table
function parts.health(hero)
  local color = hero.hp > hero.health and data.marks.raised.color or nil
  return { bar = "Health", value = hero.hp, max = hero.health, color = color }
end

---A chip for each status, with its turns left.
---@param hero tafl.Entity
---@return table|false
function parts.statuses(hero)
  local chips = panels.status_chips(hero, function(status, left)
    return tafl.text("{} {}", status, left)
  end)
  return #chips > 0 and { line = chips }
end

---Whether a cell is lit for the viewer. The end of the match lights them all.
---@param ctx tafl.Context
---@param cell tafl.Cell
---@return boolean
function parts.is_seen(ctx, cell)
  return ctx.world.over or ctx.board:is_lit(cell, ctx.seat)
end

---Whether a seat's goal shows even in the dark.
---@param ctx tafl.Context
---@param seat integer
---@return boolean
function parts.has_flag(ctx, seat)
  return seat == ctx.seat or seat == ctx.world.seat
end

---The ability that is being aimed, if any.
---@param ctx tafl.Context
---@return tafl.Row?
function parts.aimed_ability(ctx)
  return ctx.aim and tafl.is(ctx.aim.action, data.abilities) and ctx.aim.action or nil
end

---The heroes that have been picked for the move that is being put together.
---@param ctx tafl.Context
---@return tafl.Entity[]
function parts.chosen_rivals(ctx)
  return lists.filter(ctx.aim and ctx.aim.targets or {}, function(target)
    return tafl.is(target, data.heroes)
  end)
end

return parts
