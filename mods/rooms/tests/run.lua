local run = require("run")
local staging = require("tests.helpers.staging")
local test = require("tafl.testing")
local data = tafl.data.rooms

local function board_exists(t, cell)
  return (pcall(function()
    return t.world:board_of(cell):terrain(cell)
  end))
end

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

test("after a door the runner stands for half a second, whatever is pressed", function(t)
  local _, runner = staging.draw(t, "1>")
  staging.hold(t, "right", 1 + 4)
  local entrance = run.state().room.entrance
  t:equal(runner.cell, entrance)
  t:play("right")
  t:equal(runner.cell, t.board:offset(entrance, 1, 0))
end)

test("an endless run has no finish, and every third room has only difficult exits", function(t)
  t:start({ options = { mode = "endless" } })
  for depth = 0, 14 do
    local is_forced = depth > 0 and depth % 3 == 0
    t:equal(t.board:count(data.doors.normal) == 0, is_forced, "depth " .. depth)
    t:equal(staging.leave(t, is_forced and "difficult" or "normal").template.kind, "ordinary")
  end
  t:equal({ t.world.over, run.state().room.level }, { false, 4 })
end)

test("on one seed the same doors lead to the same rooms, however they are played", function(t)
  local function rooms(dawdling)
    t:start({ seed = 7 })
    local pictures = {}
    for index, door in ipairs({ "normal", "difficult", "difficult", "normal", "difficult", "normal" }) do
      for _ = 1, dawdling do
        t.world:actor(1).hp = 100
        staging.hold(t, "right", 4)
        t:play("jump")
        staging.hold(t, "wait", 3)
      end
      staging.leave(t, door)
      pictures[index] = t:picture()
    end
    return pictures
  end
  t:equal(rooms(2), rooms(0))
end)
