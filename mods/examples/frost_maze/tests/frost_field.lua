local maze = require("maze_race.tests.helpers.maze")
local test = require("tafl.testing")
local chilled = tafl.data.maze_race.statuses.chilled

test("frost chills a rival who stops on it, but not Skadi", function(t)
  local at, skadi, thor = maze.race(t, { "skadi", "thor" }, "#1ab.2#")
  maze.charge(t)
  t:play("frost_field", at.a, at.b)
  t:play("move", at.a)
  if t.world.seat == 1 then
    t:play("end_turn")
  end
  t:play("move", at.b)
  t:equal({ skadi:statuses(), thor:statuses() }, { {}, { chilled } })
end)

test("frost does not chill a rival who is safe from powers", function(t)
  local at, _, athena = maze.race(t, { "skadi", "athena" }, "#1ab.2#")
  maze.skip_rounds(t, tafl.data.maze_race.abilities.aegis.cooldown)
  t:play("frost_field", at.a, at.b)
  t:play("end_turn")
  t:play("aegis")
  t:play("move", at.b)
  t:equal(athena:has_status(chilled), false)
end, { ["maze_race.statuses.aegis.wards"] = true, ["maze_race.abilities.aegis.cooldown"] = 5 })
