local staging = require("tests.helpers.staging")
local test = require("tafl.testing")
local traps = require("traps")
local data = tafl.data.rooms

local function spikes(t, cell)
  return t.world:spawn(data.traps.spikes, cell, { damage = 10 })
end

local function guard(t, cell, speed, goal, next_goal)
  local enemy = t.world:spawn(data.enemies.guard, cell, { damage = 15, speed = speed })
  local route = tafl.vars_of(enemy)
  route.goal, route.next_goal = goal, next_goal
  return enemy
end

test("spikes rise on the tick after the runner comes near, diagonals included", function(t)
  local at = staging.draw(t, [[
    1....
    ...a.
    .....]])
  local trap = spikes(t, at.a)
  t:play("right")
  t:play("wait")
  t:equal(traps.is_raised(trap), false, "two cells away")
  t:play("right")
  t:equal(traps.is_raised(trap), false, "on arrival")
  t:play("wait")
  t:equal(traps.is_raised(trap), true)
end)

test("spikes sink eight ticks after the runner was last near", function(t)
  local at = staging.draw(t, [[
    .1a.
    ....]])
  local trap = spikes(t, at.a)
  t:play("wait")
  staging.hold(t, "left", 7)
  t:equal(traps.is_raised(trap), true)
  t:play("wait")
  t:equal(traps.is_raised(trap), false)
end)

test("raised spikes hurt on their far cell as on their first", function(t)
  local at, runner = staging.draw(t, [[
    a...
    ...1]])
  spikes(t, at.a)
  t:play("left")
  t:equal(runner.hp, 100)
  t:play("left")
  t:equal(runner.hp, 90)
  t:contains(t:log(), "loses 10 health: Spikes")
end)

test("a jump raises the spikes and clears them", function(t)
  local at, runner = staging.draw(t, [[
    1a.b
    ....]])
  local trap = spikes(t, at.a)
  staging.hold(t, "jump", 3)
  t:equal({ runner.cell, runner.hp, traps.is_raised(trap) }, { at.b, 100, true })
end)

test("landing on spikes hurts", function(t)
  local at, runner = staging.draw(t, [[
    1.a.
    ....]])
  spikes(t, at.a)
  staging.hold(t, "jump", 3)
  t:equal(runner.hp, 90)
end)

test("a guard walks to its first point, then back and forth", function(t)
  local at = staging.draw(t, "1#acgb")
  local enemy, visited = guard(t, at.g, 8, at.b, at.a), {}
  for tick = 1, 7 do
    t:play("wait")
    visited[tick] = enemy.cell
  end
  t:equal(visited, { at.b, at.g, at.c, at.a, at.c, at.g, at.b })
end)

test("a guard closes the larger gap first, and goes across on a tie", function(t)
  local at = staging.draw(t, [[
    1#g.
    ##ab
    ##.c]])
  local enemy = guard(t, at.g, 8, at.c, at.g)
  t:play("wait")
  t:equal(enemy.cell, at.a)
  t:play("wait")
  t:equal(enemy.cell, at.b)
end)

test("a guard's speed is in cells a second, and fractions add up", function(t)
  local at = staging.draw(t, "1#ga.b.c")
  local enemy = guard(t, at.g, 3, at.c, at.g)
  staging.hold(t, "wait", 2)
  t:equal(enemy.cell, at.g)
  t:play("wait")
  t:equal(enemy.cell, at.a)
  staging.hold(t, "wait", 5)
  t:equal(enemy.cell, at.b)
end)

test("a guard whose points are the same stays there", function(t)
  local at = staging.draw(t, "1#ga.")
  local enemy = guard(t, at.g, 8, at.a, at.a)
  for _ = 1, 3 do
    t:play("wait")
    t:equal(enemy.cell, at.a)
  end
end)

test("swapping cells with a guard hurts", function(t)
  local at, runner = staging.draw(t, "1g")
  local enemy = guard(t, at.g, 8, at["1"], at.g)
  t:play("right")
  t:equal({ runner.cell, enemy.cell, runner.hp }, { at.g, at["1"], 85 })
end)

test("following right behind a guard does not hurt", function(t)
  local at, runner = staging.draw(t, "1g.a")
  guard(t, at.g, 8, at.a, at.g)
  staging.hold(t, "right", 2)
  t:equal(runner.hp, 100)
end)

test("a guard that takes two steps in a tick cannot skip the runner", function(t)
  local at, runner = staging.draw(t, "a1g")
  local enemy = guard(t, at.g, 16, at.a, at.g)
  t:play("wait")
  t:equal({ enemy.cell, runner.hp }, { at.a, 85 })
end)

test("a guard hits a runner in the air, and is none the worse", function(t)
  local at, runner = staging.draw(t, "1g..")
  local enemy = guard(t, at.g, 0)
  t:play("jump")
  t:equal({ runner.hp, enemy.exists }, { 85, true })
end)

test("only the largest hit of a tick counts, and eight ticks of immunity follow", function(t)
  local at, runner = staging.draw(t, [[
    1a.
    ...]])
  spikes(t, at.a)
  guard(t, at.a, 0).damage = 5
  t:play("wait")
  t:play("right")
  t:equal(runner.hp, 90)
  staging.hold(t, "wait", 8)
  t:equal(runner.hp, 90)
  t:play("wait")
  t:equal(runner.hp, 80)
end)

test("a fatal hit on an exit loses the run before the exit is taken", function(t)
  local at, runner = staging.draw(t, "1>")
  guard(t, t.board:offset(at["1"], 1, 0), 0)
  runner.hp = 15
  t:play("right")
  t:equal({ t.world.winners, tafl.vars.score }, { {}, 0 })
end)

test("spikes stay sunken for as long as an add-on cancels their trigger", function(t)
  local at, runner = staging.draw(t, [[
    1a.
    ...]])
  tafl.vars.jammed = spikes(t, at.a)
  t:play("right")
  staging.hold(t, "wait", 3)
  t:equal(runner.hp, 100)
  tafl.vars.jammed = nil
  staging.hold(t, "wait", 2)
  t:equal(runner.hp, 90)
end, { ["core.games.rooms.rules"] = "tests/helpers/add_on.lua" })
