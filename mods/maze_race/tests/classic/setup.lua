local lists = require("tafl.lists")
local race = require("race")
local test = require("tafl.testing")
local data = tafl.data.maze_race

local function count(t, kind)
  return #t.world:entities({ row = kind })
end

test("by default four different heroes race on a map of 31 by 31", function(t)
  t:start()
  t:equal({ t.world.seat_count, t.board.width, t.board.height }, { 4, 31, 31 })
  for _, hero in ipairs(t.world:entities({ tag = "hero" })) do
    t:equal(count(t, hero.row), 1)
  end
end)

test("an even size, a size out of range and a repeated hero are refused", function(t)
  for _, setup in ipairs({
    { options = { size = 30 } },
    { options = { size = 9 } },
    { options = { size = 53 } },
    { seats = { { hero = "thor" }, { hero = "thor" } } },
  }) do
    t:equal(pcall(t.start, t, setup), false)
  end
end)

test("the maze has a solid border and exactly one way between any two cells", function(t)
  t:start({ options = { size = 15 } })
  local floor, doorways = t.board:find(data.terrain.floor), 0
  t:equal(#t.board:find(data.terrain.floor, 1, 1, 13, 13), #floor)
  t:equal(#t.board:reach(floor[1]), #floor)
  for _, cell in ipairs(floor) do
    doorways = doorways + #t.board:neighbours(cell, true)
  end
  t:equal(doorways // 2, #floor - 1)
end)

test("seats start in the corners, then at the odd middle of the top and bottom", function(t)
  for size, middle in pairs({ [11] = 5, [13] = 5, [31] = 15 }) do
    t:start({ players = 6, options = { size = size } })
    local far = size - 2
    local places = lists.map(t.world:entities({ tag = "hero" }), function(hero)
      return { t.board:xy(hero.cell) }
    end)
    t:equal(places, { { 1, 1 }, { 1, far }, { far, 1 }, { far, far }, { middle, 1 }, { middle, far } })
  end
end)

test("each goal is the farthest free cell within the shortest of the seats' longest walks", function(t)
  for seed = 1, 20 do
    t:start({ seed = seed, players = 6, options = { size = 11 } })
    local length, taken = math.maxinteger, {}
    for seat = 1, 6 do
      local cells, steps = t.board:reach(race.course(seat).start)
      length, taken[race.course(seat).start] = math.min(length, steps[cells[#cells]]), true
    end
    for seat = 1, 6 do
      local course, farthest = race.course(seat), 0
      local cells, steps = t.board:reach(course.start, length)
      for _, cell in ipairs(cells) do
        farthest = taken[cell] and farthest or steps[cell]
      end
      t:equal(steps[course.goal], farthest)
      t:equal(taken[course.goal], nil)
      taken[course.goal] = true
    end
  end
end)

test("traps are rolled first, and nothing lies on a start or a goal", function(t)
  t:start({ players = 2, options = { size = 11, trap_percent = 100, reward_percent = 100 } })
  t:equal({ count(t, data.traps), count(t, data.rewards) }, { t.board:count(data.terrain.floor) - 4, 0 })
  t:equal(t.world:at(race.course(1).start, data.finds), nil)
  t:equal(t.world:at(race.course(2).goal, data.finds), nil)
end)

test("a percentage is a chance in a hundred, and the kinds are equally likely", function(t)
  t:start({ options = { size = 51, trap_percent = 50, reward_percent = 20 } })
  local floor, traps = t.board:count(data.terrain.floor), count(t, data.traps)
  t:between(traps / floor, 0.45, 0.55)
  t:between(count(t, data.rewards) / (floor - traps), 0.15, 0.25)
  for _, trap in ipairs(data.traps) do
    t:between(count(t, trap) / traps * #data.traps, 0.7, 1.3, trap.id)
  end
end)

test("traps are hidden from everyone, even on lit cells", function(t)
  t:start({ options = { size = 11, trap_percent = 100 } })
  t.board:light(t.board:cells())
  for _, trap in ipairs(t.world:entities({ row = data.traps })) do
    t:equal(trap:is_seen_by(1), false)
    t:equal(#lists.filter(t:view("hover", { hover = trap.cell }), function(item) return item.card end), 0)
  end
end)
