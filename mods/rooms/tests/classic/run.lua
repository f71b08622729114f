local run = require("run")
local staging = require("tests.helpers.staging")
local test = require("tafl.testing")
local data = tafl.data.rooms

test("a run begins at the west edge of an empty room", function(t)
  t:start()
  t:shows([[
    ###########
    #.........#
    #........>#
    #.........#
    #1........#
    #.........#
    #........!#
    #.........#
    ###########]])
  local state = run.state()
  t:equal({ state.room.level, state.rooms_left, state.score, t.world:actor(1).hp }, { 0, 10, 0, 100 })
end)

test("the rooms ahead stand still", function(t)
  t:start()
  local guards, cells = t.world:entities({ row = data.enemies.guard }), {}
  for index, guard in ipairs(guards) do
    cells[index] = guard.cell
  end
  staging.hold(t, "wait", 8)
  t:equal(#guards, 3 + 4)
  for index, guard in ipairs(guards) do
    t:equal(guard.cell, cells[index])
  end
end)

test("an exit scores by the level of the room left", function(t)
  t:start()
  local scores = {}
  for index, door in ipairs({ "difficult", "difficult", "normal", "normal" }) do
    staging.leave(t, door)
    scores[index] = run.state().score
  end
  t:equal(scores, { 100, 300, 600, 900 })
end)
