local test = require("tafl.testing")

test("whoever reaches the flag wins", function(t)
  t:start()
  t:draw("1*.2")
  t:play("run", t.board:cell(1, 0))
  t:equal(t.world.winners, { 1 })
end)
