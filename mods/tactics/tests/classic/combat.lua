local test = require("tafl.testing")
local battle = require("tests.helpers.battle")
local field, order = battle.field, battle.order

test("a critical hit deals triple damage", function(t)
  local at = field(t, "ax", { a = "lord" }, { x = "barbarian" })
  at.x.defence = 10
  t:fix_dice(true, true, false)
  order(t, at.a, "attack", at.x)
  t:equal(at.x.hp, 24 - 9)
  t:contains(t:log(), "critical hit")
end)
