local battle = require("tactics.tests.helpers.battle")
local calendar = require("calendar")
local movement = require("tactics.movement")
local test = require("tafl.testing")
local orders, weathers = tafl.data.tactics.orders, tafl.data.weather_tactics.weathers

-- Fixed here, so that tuning cannot break the tests.
local FIXED = {
  ["weather_tactics.weathers.clear.rounds"] = 2,
  ["weather_tactics.weathers.rain.terrain_cost.forest"] = 1,
  ["weather_tactics.weathers.snow.movement_cost.foot"] = 1,
  ["weather_tactics.weathers.storm.hit"] = -15,
}

local function pass_round(t)
  t:play("end_phase")
  t:play("end_phase")
end

local function wait_for(t, weather)
  while calendar.weather_in(t.world.round) ~= weather do
    pass_round(t)
  end
end

local function destinations(t, unit)
  return #movement.stops(t, unit)
end

test("a change is foretold, and announced when it comes", function(t)
  t:start()
  pass_round(t)
  t:equal(t:log():find("weather"), nil)
  t:contains(battle.words(t, "notice"), "Next round: Rain")
  pass_round(t)
  t:contains(t:log(), "The weather turns: Rain")
end, FIXED)

test("the weathers repeat", function(t)
  t:start()
  wait_for(t, weathers.snow)
  wait_for(t, weathers.clear)
  t:contains(t:log(), "The weather turns: Clear skies")
end)

test("rain makes a forest cost more, and the route says so", function(t)
  local at = battle.field(t, "aF....x", { a = "soldier" }, { x = "king" })
  t:equal(destinations(t, at.a), 5)
  wait_for(t, weathers.rain)
  t:equal(destinations(t, at.a), 4)
  t:contains(battle.words(t, "panel", battle.aiming({ at.a }, t.board:cell(1, 0))), "Steps 3 of 5 | Forest +2, Rain +1")
end, FIXED)

test("snow slows feet and not wings", function(t)
  local at = battle.field(t, "a.......x.......b", { a = "soldier", b = "pegasus_rider" }, { x = "king" })
  wait_for(t, weathers.snow)
  t:equal({ destinations(t, at.a), destinations(t, at.b) }, { 3, 8 })
end, FIXED)

test("the enemy holds back while snow keeps it out of reach", function(t)
  local at = battle.field(t, "a....x", { a = "soldier" }, { x = "soldier" })
  wait_for(t, weathers.snow)
  t:play("end_phase")
  t:equal(t:bot_move()[1].id, "end_phase")
  t:play("end_phase")
  t:play("end_phase")
  t:contains(t:bot_move(), at.a)
end, FIXED)

test("a storm shows in the forecast's hit chance and on the unit card", function(t)
  local at = battle.field(t, "ax", { a = "soldier" }, { x = "soldier" })
  wait_for(t, weathers.storm)
  t:contains(battle.words(t, "panel", battle.aiming({ at.a, at.a.cell, orders.attack }, at.x)), "Storm -15")
  t:contains(battle.words(t, "panel", { hover = at.a.cell }), tafl.describe(weathers.storm))
end, FIXED)
