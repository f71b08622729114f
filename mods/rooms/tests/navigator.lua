local run = require("run")
local search = require("search")
local staging = require("tests.helpers.staging")
local test = require("tafl.testing")
local data = tafl.data.rooms

local FAULTLESS = { ["rooms.bots.pathfinder.lapses"] = 0, ["rooms.bots.pathfinder.oversights"] = 0 }

local function expect_out_unhurt(t, most_ticks)
  for _ = 1, most_ticks do
    t:play_bots(run.state().room.depth == 0 and 1 or 0)
  end
  t:equal({ run.state().room.depth, t.world:actor(1).hp }, { 1, 100 })
end

test("the careful bot takes a difficult exit below its ambition or when hurt, and the daring one more", function(t)
  local _, runner = staging.draw(t, "!.1.>")
  t:equal(t:bot_move(), { data.steps.left })
  run.state().room.level = data.bots.pathfinder.ambition
  t:equal({ t:bot_move(), t:bot_move(data.bots.daredevil) }, { { data.steps.right }, { data.steps.left } })
  runner.hp = data.bots.pathfinder.medkit_health
  t:equal(t:bot_move(), { data.steps.left })
end, FAULTLESS)

test("the daring bot goes further for a gem than the careful one", function(t)
  staging.draw(t, "$....1.>")
  t:equal({ t:bot_move(), t:bot_move(data.bots.daredevil) }, { { data.steps.right }, { data.steps.left } })
end, FAULTLESS)

test("a hurt bot goes any way for a medkit", function(t)
  local _, runner = staging.draw(t, "+.........1.>")
  runner.hp = 10
  t:equal(t:bot_move(), { data.steps.left })
end, FAULTLESS)

test("the bot turns at an edge, and jumps gap after gap", function(t)
  staging.draw(t, [[
    1####
    ~####
    ~##>#
    .~~.#]])
  expect_out_unhurt(t, 14)
end, FAULTLESS)

test("the bot steps back for a run-up, and jumps spikes", function(t)
  local at, runner = staging.draw(t, [[
    .1a...>
    ##..###]])
  t.world:spawn(data.traps.spikes, at.a, { damage = 10 })
  runner.facing_x, runner.facing_y = 0, 1
  expect_out_unhurt(t, 8)
end, FAULTLESS)

test("the bot waits for a flame to go out", function(t)
  local at = staging.draw(t, [[
    #a##
    1..>
    #.##]])
  t.world:spawn(data.jets.flame_jet, at.a, { damage = 10, rest_ticks = 8, phase = 8 })
  expect_out_unhurt(t, 16)
end, FAULTLESS)

test("the bot gets round an oncoming guard, a boar and a ghost", function(t)
  for _, row in ipairs({ data.enemies.guard, data.chargers.boar, data.enemies.ghost }) do
    local at = staging.draw(t, [[
      ..........
      ..........
      1.....a..>
      ..........
      ..........]])
    local enemy = t.world:spawn(row, at.a, { damage = 10, speed = 3 })
    if row == data.enemies.guard then
      tafl.vars_of(enemy).goal, tafl.vars_of(enemy).next_goal = at["1"], at.a
    end
    expect_out_unhurt(t, 40)
  end
end, FAULTLESS)

test("the bot walks through a guard only while its shield will last", function(t)
  local _, runner = staging.draw(t, "1G.>")
  t:equal(t:bot_move(), { data.actions.wait })
  runner:add_status(data.statuses.invulnerable, 20)
  t:equal(t:bot_move(), { data.steps.right })
end, FAULTLESS)

test("the bot hovers over a chasm, unless its feather is running out", function(t)
  local _, runner = staging.draw(t, "1~~~~>")
  runner:add_status(data.statuses.hovering, 2)
  t:equal(t:bot_move(), { data.actions.wait })
  runner:add_status(data.statuses.hovering, 20)
  expect_out_unhurt(t, 5)
end, FAULTLESS)

test("the bot notices a wall that has moved", function(t)
  local at = staging.draw(t, [[
    1a>
    b..]])
  t.board:set_terrain(at.b, data.terrain.wall)
  t:equal(t:bot_move(), { data.steps.right })
  t.board:set_terrain(at.b, data.terrain.floor)
  t.board:set_terrain(at.a, data.terrain.wall)
  t:equal(t:bot_move(), { data.steps.down })
end, FAULTLESS)

test("in a lapse the bot runs straight on", function(t)
  staging.draw(t, ">1.")
  t:equal(t:bot_move(), { data.steps.right })
end, { ["rooms.bots.pathfinder.lapses"] = 100 })

test("in an oversight the bot does not see a guard", function(t)
  staging.draw(t, "1G.>")
  t:equal(t:bot_move(), { data.steps.right })
end, { ["rooms.bots.pathfinder.lapses"] = 0, ["rooms.bots.pathfinder.oversights"] = 100 })

test("the bot plays an add-on's action when its hint says so", function(t)
  local at = staging.draw(t, "a1.>")
  tafl.vars.hinted = at.a
  t:equal(t:bot_move(), { data.actions.jump, at.a })
end, { ["rooms.actions.jump.effect"] = "tests/helpers/hinted.lua" })

test("a faultless bot wins a whole run", function(t)
  t:start()
  t:play_bots()
  t:equal(t.world.winners, { 1 })
end, FAULTLESS)

test("a bot with the script for empty rooms still gets over the gaps", function(t)
  t:start()
  expect_out_unhurt(t, 40)
end, { ["rooms.bots.pathfinder.script"] = "scripts/bot.lua" })

test("a search values the way round a chasm, not the way across it", function(t)
  local at, runner = staging.draw(t, [[
    1a~~~>
    b.~~~.
    c.....]])
  local chances = {}
  for index, cell in ipairs({ at.a, at.c }) do
    runner:place(cell)
    chances[index] = t:as(1, search.evaluate)
  end
  t:equal(chances[1] < chances[2], true)
end)
