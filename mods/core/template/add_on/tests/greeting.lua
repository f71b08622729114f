local test = require("tafl.testing")

test("the first player is greeted", function(t)
  t:start()
  t:contains(t:log(), tafl.text("{}, {}!", tafl.settings.greeting, t.world:player(1).name))
end)
