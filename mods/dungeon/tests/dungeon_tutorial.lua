local test = require("tafl.testing")
local data = tafl.data.dungeon

test("the lessons lead over a trap and through a wall to a win, whatever the seed", function(t)
  for seed = 1, 10 do
    t:start({ seed = seed })
    local lessons = {}
    while not t.world.over do
      local title = assert(t:view("notice", { seat = 1 })[1].card, "the lessons have broken off")
      lessons[title] = true
      t:play_bots(1, "random")
    end
    t:equal({ t.world.winners, t.world:actor(1).traps_sprung, lessons["Lesson 7 of 7"] }, { { 1 }, 1, true })
    t:contains(t:log(), "disarms a trap")
  end
end)

test("the second lesson is done with one click, and the turn then ends itself", function(t)
  t:start()
  t:play("step", t.board:cell(2, 1))
  for _, move in ipairs(t:shortcut({ data.actions.step }, t.board:cell(4, 1))) do
    t:play(table.unpack(move))
  end
  t:equal(t.world.seat, 2)
end)

test("the tutorial sets no record", function(t)
  t:start()
  t:play_bots(nil, "random")
  t:equal(t:as(1, data.records.fastest_win.result), nil)
end)
