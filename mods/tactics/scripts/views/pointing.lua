---The plan that the player is putting together, with clicks on units spelt out.
local quick_orders = require("quick_orders")

local pointing = {}

---@param ctx tafl.Context
---@param with_hovered boolean
---@return tactics.Plan
local function plan_of(ctx, with_hovered)
  local is_command = ctx.aim and ctx.aim.action == tafl.data.tactics.actions.command
  local picks = is_command and { table.unpack(ctx.aim.targets) } or {}
  if with_hovered and picks[1] then
    picks[#picks + 1] = ctx.aim.hovered
  end
  return quick_orders.plan(ctx, picks) or { unit = picks[1] }
end

---What has been picked so far.
---@param ctx tafl.Context
---@return tactics.Plan
function pointing.picked(ctx)
  return plan_of(ctx, false)
end

---The same, as if the destination or target under the cursor were picked too.
---@param ctx tafl.Context
---@return tactics.Plan
function pointing.pointed(ctx)
  return plan_of(ctx, true)
end

---Whether it is the move of the seat that is looking, and that seat takes orders from a player.
---@param ctx tafl.Context
---@return boolean
function pointing.is_in_command(ctx)
  local mover, seats = ctx.world.mover, ctx.game.seats
  return mover ~= nil and mover == ctx.seat and not (seats[mover] and seats[mover].bot)
end

return pointing
