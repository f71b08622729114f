local wards = require("maze_race.wards")
local zones = tafl.data.frost_maze.zones

tafl.on("enter", function(ctx)
  local hero = ctx.entity
  -- A trap on the same cell may have sent the hero away already.
  if not hero:has_tag("hero") or hero.cell ~= ctx.cell or wards.of(hero) then
    return
  end
  for _, zone in ipairs(ctx.world:entities({ row = zones, within = ctx.cell })) do
    if zone.owner ~= hero.owner then
      hero:add_status(zone.status)
      ctx.record("chilled", 1, { cell = ctx.cell })
      ctx.show.float(ctx.cell, zone.status, zone.status.color)
      ctx.show.text("{} stops on {} and is {}", hero, zone, zone.status)
    end
  end
end)

tafl.on("status_end", function(ctx)
  if tafl.is(ctx.entity, zones) and ctx.row == ctx.entity.timer then
    ctx.entity:remove()
  end
end)
