local run = require("run")
local staging = require("tests.helpers.staging")
local test = require("tafl.testing")
local data = tafl.data.rooms

test("the bot takes a difficult exit only at sixty health or less", function(t)
  local _, runner = staging.draw(t, "!.1.>")
  runner.hp = 61
  t:equal(t:bot_move(), { data.steps.right })
  runner.hp = 60
  t:equal(t:bot_move(), { data.steps.left })
end)

test("a hurt bot fetches a medkit first", function(t)
  local _, runner = staging.draw(t, "+.1.!")
  runner.hp = 60
  t:equal(t:bot_move(), { data.steps.left })
end)

test("the bot takes the other kind of exit when it must", function(t)
  staging.draw(t, "1!>")
  t:equal(t:bot_move(), { data.steps.right })
end)

test("the bot goes round spikes", function(t)
  local at, runner = staging.draw(t, [[
    1.a..>
    ......
    ......]])
  t.world:spawn(data.traps.spikes, at.a, { damage = 10 })
  t:play_bots(9)
  t:equal({ runner.hp, run.state().rooms_left }, { 100, 9 })
end)

test("the bot waits for an enemy beside its next cell, but only eight ticks a room", function(t)
  local at, runner = staging.draw(t, [[
    1a.>
    #G##]])
  t:play_bots(8)
  t:equal(runner.cell, at["1"])
  t:play_bots(1)
  t:equal(runner.cell, at.a)
end)

test("the bot wins a whole run", function(t)
  t:start({ seed = 1 })
  t:play_bots()
  t:equal(t.world.winners, { 1 })
end)

test("the bot plays an add-on's action when its hint says so", function(t)
  local at = staging.draw(t, "a1.>")
  t:equal(t:bot_move(), { data.steps.right })
  tafl.vars.hinted = at.a
  t:equal(t:bot_move(), { data.actions.jump, at.a })
end, { ["rooms.actions.jump.effect"] = "tests/helpers/hinted.lua" })

test("a search values nearing an exit, taking it, and health", function(t)
  local _, runner = staging.draw(t, "1..>")
  local chances = {}
  for tick = 1, 3 do
    t:play("right")
    chances[tick] = t:as(1, require("search").evaluate)
  end
  runner.hp = 50
  t:equal({ chances[1] < chances[2], chances[2] < chances[3] }, { true, true })
  t:between(t:as(1, require("search").evaluate), 0, chances[3] - 0.01)
end)
