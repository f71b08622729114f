---The fall of a king ends any battle, so only the time is left to judge.
local units = require("units")

---@type tactics.Objective
return {
  time_up = function(ctx)
    return units.ENEMY, tafl.text("The king held out for {} rounds", ctx.world.round)
  end,
}
