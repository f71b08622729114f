local run = require("run")
local staging = require("tests.helpers.staging")
local test = require("tafl.testing")
local data = tafl.data.rooms
local FALL = data.difficulty.fall_damage.base

-- Unlike in the start room, a fall hurts here.
local function draw(t, picture)
  local at, runner = staging.draw(t, picture)
  run.state().room.template = data.templates.hall
  return at, runner
end

test("a step stops at the edge of a gap, and a jump from there clears it", function(t)
  local at, runner = draw(t, "1a~~b")
  staging.hold(t, "right", 4)
  t:equal(runner.cell, at.a)
  staging.hold(t, "jump", 3)
  t:equal({ runner.cell, runner.hp }, { at.b, 100 })
end)

test("a jump that comes down in a gap hurts, and the runner climbs out at its edge", function(t)
  local at, runner = draw(t, "1a~~b")
  staging.hold(t, "jump", 3)
  t:equal({ runner.cell, runner.hp, (runner:has_status(data.statuses.recovering)) }, { at.a, 100 - FALL, true })
end)

test("a fall can end the run", function(t)
  local _, runner = draw(t, "1.~~.")
  runner.hp = FALL
  staging.hold(t, "jump", 3)
  t:equal(t.world.winners, {})
end)

test("a fall in the start room does not hurt", function(t)
  t:start()
  local runner = t.world:actor(1)
  staging.hold(t, "jump", 3)
  t:equal({ runner.cell, runner.hp }, { t.board:offset(run.state().room.entrance, 2, 0), 100 })
end)

test("a feather carries the runner over gaps and spikes", function(t)
  local at, runner = draw(t, [[
    1a~~~b.c
    ........]])
  t.world:spawn(data.pickups.feather, at.a, { duration = 20 })
  t.world:spawn(data.traps.spikes, at.b, { damage = 10 })
  staging.hold(t, "right", 7)
  t:equal({ runner.cell, runner.hp }, { at.c, 100 })
end)

test("a feather that runs out over a gap lets the runner fall", function(t)
  local at, runner = draw(t, "1a~~~~~.")
  t.world:spawn(data.pickups.feather, at.a, { duration = 3 })
  staging.hold(t, "right", 4)
  t:equal({ runner.cell, runner.hp }, { at.a, 100 - FALL })
end)

test("a gap stops a guard", function(t)
  local at = draw(t, "1#g~a")
  local guard = t.world:spawn(data.enemies.guard, at.g, { speed = 8 })
  tafl.vars_of(guard).goal = at.a
  staging.hold(t, "wait", 3)
  t:equal(guard.cell, at.g)
end)

test("gaps are floored over for a runner whose jump they do not suit", function(t)
  t:start()
  t:equal(t.board:count(data.terrain.gap), 0)
end, { ["rooms.player.standard.jump_ticks"] = 2 })
