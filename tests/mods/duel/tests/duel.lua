local test = require("tafl.testing")

test("a strike costs three", function(t)
  t:start()
  local rival = t.world:actor(2)
  t:play("strike", rival)
  t:equal(rival.hp, 17)
end)

test("the turn passes", function(t)
  t:start()
  t:play("strike", t.world:actor(2))
  t:equal(t.world.seat, 2)
end)
