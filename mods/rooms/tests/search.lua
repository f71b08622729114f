local staging = require("tests.helpers.staging")
local test = require("tafl.testing")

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
