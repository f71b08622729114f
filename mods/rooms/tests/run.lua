local run = require("run")
local staging = require("tests.helpers.staging")
local test = require("tafl.testing")
local data = tafl.data.rooms

local function board_exists(t, cell)
  return (pcall(function()
    return t.world:board_of(cell):terrain(cell)
  end))
end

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

test("entering a room generates one room behind each of its exits", function(t)
  t:start()
  for _ = 1, 8 do
    local room, boards, count = staging.leave(t, "normal"), {}, 0
    for _, exit in pairs(run.state().exits) do
      count = count + (boards[exit.room.entrance] and 0 or 1)
      boards[exit.room.entrance] = board_exists(t, exit.room.entrance)
      t:equal(boards[exit.room.entrance], true)
    end
    t:equal(count, #room.template.exits)
  end
end)

test("an exit leads to the middle of the next room's west edge", function(t)
  local _, runner = staging.draw(t, "1>")
  local room = staging.exit("normal").room
  t:play("right")
  t:equal(runner.cell, room.entrance)
  t:equal({ t.board:xy(runner.cell) }, { 1, 1 + room.template.height // 2 })
end)

test("the room left and the rooms not chosen are dropped with their contents", function(t)
  t:start()
  local start, passed = run.state().room.entrance, staging.exit("difficult").room.entrance
  local object = t.world:entities({ board = t.world:board_of(passed) })[1]
  staging.leave(t, "normal")
  t:equal({ board_exists(t, start), board_exists(t, passed), object.exists }, { false, false, false })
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

test("with one room left every exit leads to a finish, and reaching it wins", function(t)
  t:start()
  for left = 9, 1, -1 do
    t:equal(staging.leave(t, "normal").template.kind, "ordinary")
    t:equal(run.state().rooms_left, left)
  end
  for _, exit in pairs(run.state().exits) do
    t:equal(exit.room.template, data.templates.finish)
  end
  t:equal(t.world.over, false)
  staging.leave(t, "normal")
  t:equal(t.world.winners, { 1 })
end)

test("the run is lost at the tick limit", function(t)
  t:start()
  run.state().tick = 14400 - 2
  t:play("wait")
  t:equal(t.world.over, false)
  t:play("wait")
  t:equal(t.world.winners, {})
end)

test("a win on the last tick counts", function(t)
  t:start()
  run.state().rooms_left = 2
  staging.leave(t, "normal")
  run.state().tick = 14400 - 1
  staging.leave(t, "normal")
  t:equal(t.world.winners, { 1 })
end)
