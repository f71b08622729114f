local combat = require("combat")
local forecast = require("views.forecast")
local units = require("units")

---@type tactics.Order
return {
  area = units.weapon_area,
  targets = function(ctx)
    return units.in_range(ctx, units.rival_seat(ctx.actor))
  end,
  forecast = function(ctx)
    return forecast.exchange(ctx, combat.exchange(ctx))
  end,
  hint = combat.worth,
  run = combat.fight,
}
