---Some heroes take apart the traps that they can see, in place of springing them.
local resources = require("resources")
local TRAP = tafl.data.dungeon.objects.trap

tafl.on("enter", function(ctx)
  local hero = ctx.entity
  local trap = ctx.how == "walk" and hero:has_tag("hero") and ctx.world:at(ctx.cell, TRAP)
  if trap and hero.ability.disarm_energy and trap:is_seen_by(hero.owner) then
    trap:remove()
    ctx.record("traps_disarmed", 1, { cell = ctx.cell })
    ctx.show.sound("coin")
    ctx.show.text("{} disarms a trap", hero)
    resources.change(ctx:with({ actor = hero, row = hero.ability }), "energy", hero.ability.disarm_energy)
  end
end, { priority = 1 })
