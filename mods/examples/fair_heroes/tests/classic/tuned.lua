local test = require("tafl.testing")

test("under Classic, Heracles is as quick as Artemis", function(t)
  t:start({ seats = { { hero = "heracles" }, { hero = "artemis" } } })
  t:equal(t.world:actor(1).speed, t.world:actor(2).speed)
end)
