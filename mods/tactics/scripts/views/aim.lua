---Reading what the player is pointing at.
local pointing = require("views.pointing")
local units = require("units")

local aim = { picked = pointing.picked, pointed = pointing.pointed }

---The armed enemy under the cursor, while the player has no unit selected.
---@param ctx tafl.Context
---@return tafl.Entity?
function aim.threatener(ctx)
  local unit = ctx.hover and pointing.is_in_command(ctx) and not aim.picked(ctx).unit and units.at(ctx, ctx.hover)
  return unit and unit.owner ~= ctx.seat and not units.is_healer(unit) and unit or nil
end

return aim
