local test = require("tafl.testing")

test("a disc turns every line that it closes, and no other", function(t)
  t:start()
  t:draw([[
    _wwb_
    ww___
    w_b_w
    ____b]])
  t:play("place", t.board:cell(0, 0))
  t:shows([[
    bbbb_
    wb___
    w_b_w
    ____b]])
end)

test("a seat passes when, and only when, it cannot place", function(t)
  t:start()
  t:contains(t:refused("pass"), "only when you cannot place")
  t:draw("wb_")
  t:equal(t:moves(), { { tafl.data.classics.actions.pass } })
  t:play("pass")
  t:equal(t.world.seat, 2)
end)

test("the match ends when neither seat can place, and most discs wins", function(t)
  t:start()
  t:draw("bw__w")
  t:play("place", t.board:cell(2, 0))
  t:equal(t.world.winners, { 1 })
end)
