---Keep the enemy off the sites until the last round is over.
local battles = require("battles")
local lists = require("tafl.lists")
local reinforcements = require("reinforcements")
local units = require("units")

---A site that an enemy is about to reach needs a guard. Otherwise a unit keeps within a move of one.
---@param ctx tafl.Context
---@return tafl.Cell[]
local function goals(ctx)
  local board, enemies = ctx.board, units.of(ctx, units.ENEMY)
  local pressed = lists.filter(battles.unmanned_sites(ctx, ctx.actor), function(site)
    return lists.find(enemies, function(enemy)
      return board:span(enemy.cell, site) <= enemy.move
    end)
  end)
  if pressed[1] then
    return pressed
  end
  local near = {}
  for _, site in ipairs(battles.sites(ctx)) do
    local cells = board:around(site, 1, ctx.actor.move)
    table.move(cells, 1, #cells, #near + 1, near)
  end
  return near
end

---@type tactics.Objective
return {
  verdict = function(ctx)
    local intruders = ctx.world:entities({ owner = units.ENEMY, within = battles.sites(ctx) })
    if intruders[1] then
      return units.ENEMY, "The enemy has reached the stores"
    elseif #units.of(ctx, units.ENEMY) == 0 and not reinforcements.are_due(ctx) then
      return units.PLAYER, "No enemy is left standing"
    end
  end,
  time_up = function()
    return units.PLAYER, "The line has held"
  end,
  progress = function(ctx)
    if ctx.seat == units.PLAYER then
      return ctx.world.round - 1, battles.last_round(ctx)
    end
  end,
  goals = goals,
}
