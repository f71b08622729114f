---Units falling, and the battle ending.
local battles = require("battles")
local metrics = require("metrics")
local objectives = require("objectives")
local units = require("units")
local data = tafl.data.tactics

-- A step, so that the fatal blow is logged and rewarded first, and other handlers of "defeat" still find the unit.
local fall = tafl.step("fall", function(ctx)
  local unit = ctx.data
  if not unit.exists or unit.hp > 0 then
    return
  end
  local is_victory = unit.is_king and unit.owner == units.ENEMY
  ctx.show.flash(unit.cell, data.flashes.fall)
  ctx.show.text("{} falls", units.title(unit))
  table.insert(tafl.vars.fallen, { name = unit.title, class = unit.row, owner = unit.owner })
  metrics.fall(ctx, unit)
  unit:remove()
  if is_victory then
    objectives.finish(ctx, units.PLAYER, "The king has fallen")
  else
    objectives.judge(ctx)
  end
end)

tafl.on("defeat", function(ctx)
  if tafl.is(ctx.entity, data.classes) then
    ctx.world:later(fall, ctx.entity)
  end
end)

local time_out = tafl.step("time_out", objectives.time_up)

-- Last of all, in case an add-on fells the king as the round ends.
tafl.on("round_end", function(ctx)
  if not battles.own_rounds(ctx) and ctx.world.round >= data.rules.standard.round_limit then
    ctx.world:later(time_out)
  end
end, { priority = -100 })
