local test = require("tafl.testing")
local battle = require("tests.helpers.battle")
local field = battle.field

test("the battle is lost if the king outlives the last round", function(t)
  field(t, "a#..k", { a = "lord" }, { k = "king" })
  t:play_bots()
  t:equal({ t.world.winners, t.world.round }, { { 2 }, 100 })
end)

test("an attack needs its cell, its order and its target, and a defeat ends the campaign", function(t)
  local at = field(t, "ak", { a = "lord" }, { k = "king" })
  t:refused("command", at.a, at.k.cell)
  battle.fell(t, at.a)
  t:equal({ t.world.winners, t:carry() }, { { 2 } })
end)
