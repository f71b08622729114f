local staging = require("tests.helpers.staging")
local test = require("tafl.testing")

test("the next jump needs four ticks on the ground", function(t)
  local at, runner = staging.draw(t, "1..ab...")
  staging.hold(t, "jump", 3 + 4)
  t:equal(runner.cell, at.a)
  t:play("jump")
  t:equal(runner.cell, at.b)
end)

test("a jump passes over pickups and exits, and takes what it lands on", function(t)
  local at, runner = staging.draw(t, "1+>+")
  runner.hp = 10
  staging.hold(t, "jump", 3)
  t:equal({ runner.cell, runner.hp }, { at["+"], 50 })
  t:shows(".+>1")
end)

test("a medkit restores forty health, up to the maximum, and is used up", function(t)
  local _, runner = staging.draw(t, "1++.")
  runner.hp = 30
  t:play("right")
  t:equal(runner.hp, 70)
  staging.hold(t, "right", 2)
  t:equal(runner.hp, 100)
  t:shows("...1")
end)
