local difficulty = require("rooms.difficulty")
local staging = require("rooms.tests.helpers.staging")
local test = require("tafl.testing")
local hunter = tafl.data.rooms_hunter.hunters.hunter

test("a hunter lies still until the runner is in sight, then gives chase", function(t)
  staging.draw(t, "1......H")
  staging.hold(t, "wait", 4)
  t:shows("1......H")
  t:play("right")
  staging.hold(t, "wait", 3)
  t:shows(".1...H..")
end)

test("a hunter hits as hard as the room's other enemies", function(t)
  t:start()
  local room, runner = staging.leave(t, "difficult"), t.world:actor(1)
  t.world:entities({ row = hunter, board = t.board })[1]:place(t.board:offset(room.entrance, 0, 1))
  staging.hold(t, "wait", 8)
  t:equal(runner.hp, 100 - difficulty.value(room, tafl.data.rooms.difficulty.enemy_damage))
end)

test("a hunter goes round a wall, and shows its trail", function(t)
  local at = staging.draw(t, [[
    1#H
    cba]])
  local trail = { at.a, at.b, at.c, at["1"] }
  t:contains(t:view("overlay"), { cells = trail, shape = "dot", color = hunter.color })
  staging.hold(t, "wait", 4)
  t:equal(t.world:at(at.b).row, hunter)
end)

test("harder rooms have more hunters, up to the limit", function(t)
  t:start()
  local counts = {}
  for level = 1, 6 do
    staging.leave(t, "difficult")
    counts[level] = #t.world:entities({ row = hunter, board = t.board })
  end
  t:equal(counts, { 1, 2, 3, 4, 4, 4 })
end)
