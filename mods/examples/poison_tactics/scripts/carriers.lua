---Hands out the poisoned weapons.
local units = require("tactics.units")

local SEATS = { player = units.PLAYER, enemy = units.ENEMY }

tafl.on("match_start", function(ctx)
  for _, carrier in ipairs(tafl.data.poison_tactics.carriers) do
    for _, unit in ipairs(ctx.world:entities({ row = carrier.class, owner = SEATS[carrier.side] })) do
      unit.weapon = carrier.weapon
    end
  end
end)
