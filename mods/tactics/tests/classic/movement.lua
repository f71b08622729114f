local test = require("tafl.testing")
local battle = require("tests.helpers.battle")
local data = tafl.data.tactics
local field, choices = battle.field, battle.choices

test("attack is offered only with an enemy in range of the destination", function(t)
  local at = field(t, "acdx", { a = "archer" }, { x = "soldier" })
  t:equal(choices(t, at.a, at.a.cell), { data.orders.wait })
  t:equal(choices(t, at.a, at.c), { data.orders.attack, data.orders.wait })
  t:equal(choices(t, at.a, at.d), { data.orders.wait })
end)

test("a healer is offered another wounded ally, and never an attack", function(t)
  local at = field(t, [[
    acb
    .x.]], { a = "cleric", b = "lord" }, { x = "soldier" })
  at.a.hp, at.x.hp = 1, 1
  t:equal(choices(t, at.a, at.c), { data.orders.wait })
  at.b.hp = 1
  t:equal(choices(t, at.a, at.c), { data.orders.heal, data.orders.wait })
  t:equal(choices(t, at.a, at.c, data.orders.heal), { at.b })
end)
