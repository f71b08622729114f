local test = require("tafl.testing")
local data = tafl.data.maze_race

test("the pupil takes a reward and a flag, sends the rival back and wins, with one legal move at a time", function(t)
  t:start()
  local thor, rival = t.world:actor(1), t.world:actor(2)
  local function follow_lesson(words)
    t:contains(t:view("notice", { seat = 1 })[2].text, words)
    repeat
      t:equal(#t:moves(), 1)
      t:play(table.unpack(t:moves()[1]))
    until t.world.mover ~= 2
  end
  follow_lesson("You are Thor")
  follow_lesson("run over the cracks")
  t:equal({ thor:statuses(), rival.hp }, { { data.statuses.winged_boots }, rival.health - data.traps.darts.damage })
  follow_lesson("Artemis stopped on a crack, which hid Darts")
  t:contains(t:log(), "Player 1 takes flag 1 of 2")
  follow_lesson("Thunder has charged")
  t:contains(t:log(), "Player 2 falls")
  follow_lesson("win!")
  t:equal(t.world.winners, { 1 })
  t:equal(data.records.quickest_win.result(t:with({ seat = 1, actor = thor })), nil)
end)
