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

test("a placement's preview is the discs that it would turn", function(t)
  t:start()
  t:draw("_wwbw")
  local preview = tafl.data.classics.actions.place.effect.preview
  t:equal(preview(t:with({ seat = 1, target = t.board:cell(0, 0) })), t.board:rect(1, 0, 2, 0))
end)

test("the panel counts each seat's discs", function(t)
  t:start()
  t:draw("bbbw_")
  local panel = t:view("panel")
  t:equal({ panel[2], panel[4] }, { { stat = "Discs", value = 3 }, { stat = "Discs", value = 1 } })
end)
