local flags = require("flags")
local maze = require("tests.helpers.maze")
local race = require("race")
local search = require("search")
local test = require("tafl.testing")
local data = tafl.data.maze_race
local rules = data.rules.standard

local function route(seat)
  local course = race.course(seat)
  return { course.start, course.goal, table.unpack(flags.later(seat)) }
end

local function leg(t, seat, number)
  return t.board:distance(route(seat)[number], route(seat)[number + 1])
end

test("flags are taken in order, by stopping on them, and the last one wins", function(t)
  local at = maze.race(t, { "thor" }, "#1agz#")
  maze.add_flags(1, at.a)
  for _, cell in ipairs({ at.z, at.a }) do
    t:play("move", cell)
    t:equal({ flags.progress(1) }, { 1, 2 })
  end
  t:play("move", at.g)
  t:equal({ t.world.over, flags.progress(1) }, { false, 2, 2 })
  t:contains(t:log(), "Player 1 takes flag 1 of 2\nPlayer 1 is on the last leg")
  t:play("move", at.a)
  t:equal(t.world.winners, { 1 })
end)

test("a fall leads back to the last flag that was taken", function(t)
  local at, thor = maze.race(t, { "thor" }, "#1.g.Xz#")
  maze.add_flags(1, at.z)
  t:play("move", at.g)
  t:play("move", at.X)
  t:equal({ thor.cell, thor.hp }, { at.g, thor.health })
  t:contains(t:log(1), "sent back to flag 1\nBanishment sends you back")
end)

test("each leg is equally long for everyone, but for the later seats' head start", function(t)
  for seed = 1, 5 do
    t:start({ seed = seed })
    local usual = t.board.width * rules.leg_percent // 100
    t:between(leg(t, 1, 1), usual - rules.leg_spread, usual + rules.leg_spread)
    for seat = 2, 4 do
      t:equal(leg(t, seat, 1), leg(t, 1, 1) - 2 * (seat - 1))
      t:equal({ leg(t, seat, 2), leg(t, seat, 3) }, { leg(t, 1, 2), leg(t, 1, 3) })
    end
  end
end, { ["maze_race.rules.standard.head_start"] = 8.0 })

test("the smallest maze has room for the most flags, and nothing lies on any", function(t)
  t:start({ players = 6, options = { size = 11, flags = 6, trap_percent = 100 } })
  for seat = 1, 6 do
    t:equal({ flags.progress(seat) }, { 1, 6 })
    t:equal(t.world:entities({ row = data.finds, within = route(seat) }), {})
    for number = 1, 6 do
      t:between(leg(t, seat, number), 1, 14)
    end
  end
end)

test("the maze has a solid border, is all joined up, and has loops", function(t)
  t:start({ options = { trap_percent = 0 } })
  local floor, doorways = t.board:find(data.terrain.floor), 0
  t:equal(#t.board:find(data.terrain.floor, 1, 1, t.board.width - 2, t.board.height - 2), #floor)
  t:equal(#t.board:reach(floor[1]), #floor)
  for _, cell in ipairs(floor) do
    doorways = doorways + #t.board:neighbours(cell, true)
  end
  t:between(doorways // 2 - (#floor - 1), 1, 30, "loops")
end)

test("the round limit and a search count the legs that are still to come", function(t)
  local at = maze.race(t, { "thor", "athena" }, "#z...1g#2..h#")
  maze.add_flags(1, at.z)
  t:between(t:as(1, search.evaluate), 0.3, 0.45)
  maze.skip_rounds(t, 1)
  t:play("end_turn")
  t:play("end_turn")
  t:equal(t.world.winners, { 2 })
end, { ["maze_race.rules.standard.round_limit"] = 2 })

test("a record counts the turns of whoever arrives, alone or before rivals", function(t)
  local function results(seat)
    local ctx = t:with({ seat = seat, actor = t.world:actor(seat) })
    return { alone = data.records.solo_run.result(ctx), first = data.records.quickest_win.result(ctx) }
  end
  for count, expected in ipairs({ { alone = 2 }, { first = 2 } }) do
    local at = maze.race(t, { table.unpack({ "thor", "athena" }, 1, count) }, count == 1 and "#1g#" or "#1g2#")
    maze.skip_rounds(t, 1)
    t:equal(results(1), {})
    t:play("move", at.g)
    t:equal(results(1), expected)
  end
end)
