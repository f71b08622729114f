local maze = require("tests.helpers.maze")
local search = require("search")
local test = require("tafl.testing")

local data = tafl.data.maze_race

test("a search favours the shorter walk, and its chances add up to one", function(t)
  maze.race(t, { "thor", "athena" }, "#1g#2.........h#")
  local first, second = t:as(1, search.evaluate), t:as(2, search.evaluate)
  t:between(first, 0.7, 0.8)
  t:between(first + second, 0.999, 1.001)
end)

test("a search imagines rewards only in the dark", function(t)
  t:start({ options = { trap_percent = 0, reward_percent = 100 } })
  for _, reward in ipairs(t.world:entities({ row = data.rewards })) do
    reward:remove()
  end
  search.redeal(t:with({ seat = 1 }))
  t:between(#t.world:entities({ row = data.rewards }), 300, 450)
  t:equal(t:as(1, function(ctx)
    return #ctx.world:entities({ row = data.rewards })
  end), 0)
end)

test("a search judges a lone racer by how near its goal is", function(t)
  local at, thor = maze.race(t, { "thor" }, "#1.....a.g#")
  t:equal(t:as(1, search.evaluate), 0.5)
  thor:place(at.a)
  t:equal(t:as(1, search.evaluate), 0.8)
end)
