local effects = require("tafl.effects")
local forecast = require("views.forecast")
local levels = require("levels")
local lists = require("tafl.lists")
local units = require("units")
local rules = tafl.data.tactics.rules.standard

---@param unit tafl.Entity
---@return integer
local function wounds(unit)
  return unit.health - unit.hp
end

---@type tactics.Order
return {
  area = units.weapon_area,
  targets = function(ctx)
    return lists.filter(units.in_range(ctx, ctx.actor.owner), function(ally)
      return wounds(ally) > 0
    end)
  end,
  forecast = function(ctx)
    local amount = math.min(ctx.actor.weapon.might, wounds(ctx.target))
    return {
      forecast.side(ctx, ctx.actor, { stat = "Heals", value = amount }, rules.heal_experience),
      forecast.side(ctx, ctx.target, { stat = "Health after", value = ctx.target.hp + amount }),
    }
  end,
  hint = function(ctx)
    return wounds(ctx.target)
  end,
  run = function(ctx)
    local healed = effects.heal(ctx, ctx.target, ctx.actor.weapon.might)
    ctx.show.flash(ctx.target.cell, "heal")
    ctx.show.text("{} heals {} for {}", units.title(ctx.actor), units.title(ctx.target), healed)
    ctx.show.pause(tafl.data.tactics.pacing.standard.strike)
    levels.award(ctx, ctx.actor, rules.heal_experience)
  end,
}
