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

test("a faint disc shows where a drop would land, and a ring where the last one did", function(t)
  t:start()
  local top, drop = t.board:cell(3, 0), tafl.data.classics.actions.drop
  t:play("drop", top)
  local overlay = t:view("overlay", { aim = { action = drop, targets = {}, hovered = top } })
  t:equal({ overlay[1].shape, overlay[1].cells }, { "ring", t.board:cell(3, 5) })
  t:equal({ overlay[2].icon, overlay[2].cells }, { tafl.data.classics.cells.yellow, t.board:cell(3, 4) })
end)

test("the winning line stays marked", function(t)
  t:start()
  t:draw("rrr--")
  t:play("drop", t.board:cell(3, 0))
  t:equal(#t:view("overlay")[1].cells, 4)
end)

test("Thinker stops a win, unless it has one of its own", function(t)
  t:start()
  t:draw([[
    -------
    -------
    -------
    yyy--rr]])
  t:equal(t:bot_move("thinker:200")[2], t.board:cell(3, 0))
  t:draw([[
    -------
    r------
    r------
    r---yyy]])
  t:equal(t:bot_move("thinker:200")[2], t.board:cell(0, 0))
end)
