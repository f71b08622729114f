---Keep the enemy off the sites until the last round is over.
local battles = require("battles")
local reinforcements = require("reinforcements")
local units = require("units")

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
  goals = function(ctx)
    return battles.sites(ctx)
  end,
}
