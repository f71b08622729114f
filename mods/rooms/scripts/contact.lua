---What happens when the runner touches an object. Its `effect` gets it as `ctx.actor`, and the runner as `ctx.target`.
local boons = require("boons")
local effects = require("tafl.effects")
local data = tafl.data.rooms

local contact = {}

local picked_up = tafl.event("picked_up", { cancellable = true })

---@param ctx tafl.Context
---@param object tafl.Entity
---@return tafl.Context
local function context_of(ctx, object)
  return ctx:with({ actor = object, row = object.row, target = ctx.actor })
end

---Uses up every pickup on the runner's cell.
---@param ctx tafl.Context
function contact.pick_up(ctx)
  for _, pickup in ipairs(ctx.world:entities({ row = data.pickups, within = ctx.actor.cell })) do
    local taking = { entity = ctx.actor, pickup = pickup }
    if pickup.exists and picked_up:allows(taking) then
      ctx.show.text("{} picks up: {}", ctx.actor, pickup)
      ctx.show.flash(pickup.cell, pickup.flash)
      pickup.effect(context_of(ctx, pickup))
      picked_up:emit(taking)
      if pickup.exists then
        pickup:remove()
      end
    end
  end
end

---Runs each hazard's effect, and deals only the largest hit. A shielded runner is not touched at all.
---@param ctx tafl.Context
---@param hazards tafl.Entity[]
function contact.hurt(ctx, hazards)
  local runner = ctx.actor
  if #hazards == 0 or boons.has(runner, "shields") then
    return
  end
  local worst = { felt = 0 }
  for _, hazard in ipairs(hazards) do
    local own = hazard.exists and context_of(ctx, hazard)
    local amount = own and own.row.effect(own)
    local felt = own and amount and effects.damage_amount(own, runner, amount) or 0
    if felt > worst.felt then
      worst = { felt = felt, amount = amount, ctx = own }
    end
  end
  if worst.ctx and effects.damage(worst.ctx, runner, worst.amount) > 0 and runner.immunity > 0 then
    -- The timer also counts the tick of the hit.
    runner:add_status(data.statuses.recovering, runner.immunity + 1)
  end
end

tafl.on("damage", function(ctx)
  if ctx.entity.cell then
    ctx.show.flash(ctx.entity.cell, "hit")
  end
  ctx.show.text("{} loses {} health: {}", ctx.entity, ctx.amount, ctx.cause)
end)

return contact
