local test = require("tafl.testing")

test("a disc falls onto the highest one in its column, and a full column is refused", function(t)
  t:start()
  t:draw([[
    --y
    --r
    -yr]])
  t:refused("drop", t.board:cell(2, 0))
  t:play("drop", t.board:cell(1, 0))
  t:play("drop", t.board:cell(0, 0))
  t:shows([[
    --y
    -rr
    yyr]])
end)

test("four on a diagonal wins", function(t)
  t:start()
  t:draw([[
    ----
    --ry
    -ryy
    ryyr]])
  t:play("drop", t.board:cell(3, 0))
  t:equal(t.world.winners, { 1 })
end)
