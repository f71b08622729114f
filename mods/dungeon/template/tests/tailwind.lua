local test = require("tafl.testing")
local tailwind = tafl.data.dungeon.abilities.my_mod

test("the tailwind gives energy for each rival", function(t)
  t:start({ players = 4, seats = { { class = "my_mod" }, {}, {}, {} } })
  local hero = t.world:actor(1)
  hero.energy, hero.mana = 0, tailwind.mana
  t:play(tailwind)
  t:equal(hero.energy, 3 * tailwind.amount)
end)
