local test = require("tafl.testing")

test("three in a row wins", function(t)
  t:start()
  local at = t:draw([[
    xxa
    oo.
    ...]])
  t:play("mark", at.a)
  t:equal(t.world.winners, { 1 })
end)

test("a full board without a line is a draw", function(t)
  t:start()
  local at = t:draw([[
    xox
    xoo
    oxa]])
  t:play("mark", at.a)
  t:equal(t.world.winners, {})
end)

test("a taken square is refused, and the seats alternate", function(t)
  t:start()
  t:play("mark", t.board:cell(1, 1))
  t:contains(t:refused("mark", t.board:cell(1, 1)), "not a legal target")
  t:play("mark", t.board:cell(0, 0))
  t:shows([[
    o..
    .x.
    ...]])
end)
