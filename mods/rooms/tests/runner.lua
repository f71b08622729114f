local staging = require("tests.helpers.staging")
local test = require("tafl.testing")
local data = tafl.data.rooms

test("a step moves one cell, and waiting none", function(t)
  local at, runner = staging.draw(t, [[
    1a
    cb]])
  local moves = { { "right", at.a }, { "down", at.b }, { "wait", at.b }, { "left", at.c }, { "up", at["1"] } }
  for _, move in ipairs(moves) do
    t:play(move[1])
    t:equal(runner.cell, move[2], move[1])
  end
end)

test("a wall blocks a step, but the tick passes and the runner turns", function(t)
  local at, runner = staging.draw(t, "#1.")
  t:play("left")
  t:equal({ runner.cell, runner.facing_x, tafl.vars.tick }, { at["1"], -1, 1 })
end)

test("every action is legal beside walls, in the air and just after landing", function(t)
  staging.draw(t, "#1#")
  for _ = 1, 8 do
    t:equal(#t:moves(), 6)
    t:play("jump")
  end
end)

test("the game runs in real time, and waits when no key is down", function(t)
  local game = tafl.data.core.games.rooms
  t:equal({ game.tick_rate, game.idle_action }, { 8, data.actions.wait })
end)

test("a jump covers three cells, east at first, whatever is pressed meanwhile", function(t)
  local at, runner = staging.draw(t, [[
    1..a.
    .....]])
  t:play("jump")
  t:play("down")
  t:play("left")
  t:play("wait")
  t:equal({ runner.cell, runner.facing_x }, { at.a, 1 })
end)

test("a jump follows the last step, and stops at a wall", function(t)
  local at, runner = staging.draw(t, ".#a.1")
  t:play("left")
  staging.hold(t, "jump", 3)
  t:equal(runner.cell, at.a)
end)

test("an orb shields from the tick it is taken until its time is up", function(t)
  local at, runner = staging.draw(t, "1a")
  t.world:spawn(data.pickups.shield_orb, at.a, { duration = 32 })
  t.world:spawn(data.enemies.guard, at.a, { damage = 15 })
  staging.hold(t, "right", 32)
  t:equal(runner.hp, 100)
  t:play("wait")
  t:equal(runner.hp, 85)
end)

test("a second orb restarts the timer, which carries into the next room", function(t)
  local at, runner = staging.draw(t, "1ab>")
  t.world:spawn(data.pickups.shield_orb, at.a, { duration = 32 })
  t.world:spawn(data.pickups.shield_orb, at.b, { duration = 32 })
  staging.hold(t, "right", 3)
  t:equal(tafl.vars.rooms_left, 9)
  t:equal({ runner:has_status(data.statuses.invulnerable) }, { true, 30 })
end)
