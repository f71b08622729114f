local lists = require("tafl.lists")
local maze = require("maze_race.tests.helpers.maze")
local test = require("tafl.testing")
local frost = tafl.data.frost_maze.zones.frost

local function frozen(t)
  return lists.map(t.world:entities({ row = frost }), function(zone)
    return zone.cell
  end)
end

test("frost covers the floor between two corners in range, and thaws after three turns", function(t)
  local at = maze.race(t, { "skadi", "athena" }, [[
    ########
    #1ab..z#
    ##c#..2#]])
  maze.charge(t)
  t:refused("frost_field", at.a, at.z)
  t:play("frost_field", at.b, at.c)
  maze.skip_rounds(t, 2)
  t:equal(frozen(t), { at.a, at.b, at.c })
  maze.skip_rounds(t, 1)
  t:equal(frozen(t), {})
  t:contains(t:refused("frost_field", at.b, at.c), "Ready next turn")
end)

test("frost slows a rival's next move but not Skadi's, and an Elixir cures it", function(t)
  local at, skadi, athena = maze.race(t, { "skadi", "athena" }, "#1abE2#")
  maze.charge(t)
  t:play("frost_field", at.a, at.b)
  t:play("move", at.a)
  t:play("end_turn")
  t:play("move", at.b)
  maze.skip_rounds(t, 1)
  t:equal({ skadi.speed, athena.speed }, { 3, 1 })
  t:play("move", at.E)
  t:equal(athena.speed, 3)
end)

test("a bot freezes all that it can reach when a rival is near", function(t)
  local at = maze.race(t, { "skadi", "athena" }, "#a...1.2.b.g#")
  maze.charge(t)
  t:equal(t:bot_move(), { tafl.data.maze_race.abilities.frost_field, at.a, at.b })
end)
