---Reading the command that the player is putting together.
local orders = require("orders")
local units = require("units")

local aim = {}

---@param ctx tafl.Context
---@return any[]
local function picks(ctx)
  local is_command = ctx.aim and ctx.aim.action == tafl.data.tactics.actions.command
  return is_command and { table.unpack(ctx.aim.targets) } or {}
end

---What has been picked so far.
---@param ctx tafl.Context
---@return tactics.Plan
function aim.picked(ctx)
  return orders.plan(picks(ctx))
end

---The same, as if the destination or target under the cursor were picked too.
---@param ctx tafl.Context
---@return tactics.Plan
function aim.pointed(ctx)
  local so_far = picks(ctx)
  if so_far[1] then
    so_far[#so_far + 1] = ctx.aim.hovered
  end
  return orders.plan(so_far)
end

---The armed enemy under the cursor, while the player has no unit selected.
---@param ctx tafl.Context
---@return tafl.Entity?
function aim.threatener(ctx)
  local unit = ctx.hover and ctx.world.mover == units.PLAYER and not picks(ctx)[1] and units.at(ctx, ctx.hover)
  return unit and unit.owner == units.ENEMY and not units.is_healer(unit) and unit or nil
end

return aim
