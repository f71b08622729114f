---Clear the field. Reinforcements that have not come by then never do.
local units = require("units")

---@type tactics.Objective
return {
  verdict = function(ctx)
    if #units.of(ctx, units.ENEMY) == 0 then
      return units.PLAYER, "No enemy is left standing"
    end
  end,
  time_up = function()
    return units.ENEMY, "Night fell with enemies still on the field"
  end,
}
