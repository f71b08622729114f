---How poison is caught, hurts and is cured.
local effects = require("tafl.effects")
local lists = require("tafl.lists")
local units = require("tactics.units")
local poisons = tafl.data.poison_tactics.poisons

local poison = {}

---@param unit tafl.Entity
---@return tafl.Row[]
function poison.suffered_by(unit)
  return lists.filter(unit:statuses(), function(status)
    return tafl.is(status, poisons)
  end)
end

tafl.on("tactics.struck", function(ctx)
  local status = ctx.striker.weapon.poison
  if status and ctx.result ~= "miss" and ctx.victim.hp > 0 then
    ctx.victim:add_status(status)
    ctx.show.text("{} is poisoned", units.title(ctx.victim))
  end
end)

tafl.on("status_turn", function(ctx)
  local unit, status = ctx.entity, ctx.row
  if tafl.is(status, poisons) and unit.hp > 1 then
    local lost = effects.damage(ctx, unit, status.damage)
    ctx.show.flash(unit.cell, status)
    ctx.show.text("{} loses {} to {}", units.title(unit), lost, status)
    ctx.record("poison_damage", lost)
  end
end)

-- Last of all, so that poison does not kill even if another mod raises damage.
tafl.before("damage", function(ctx)
  if tafl.is(ctx.cause, poisons) then
    ctx.amount = math.min(ctx.amount, ctx.entity.hp - 1)
  end
end, { priority = -100 })

tafl.on("heal", function(ctx)
  for _, status in ipairs(poison.suffered_by(ctx.entity)) do
    ctx.entity:remove_status(status)
    ctx.show.text("{} is cured of {}", units.title(ctx.entity), status)
  end
end)

return poison
