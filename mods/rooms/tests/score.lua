local run = require("run")
local staging = require("tests.helpers.staging")
local test = require("tafl.testing")
local data = tafl.data.rooms
local rules = data.rules.standard

test("an exit scores more the sooner it is reached, but waiting at the entrance is free", function(t)
  staging.draw(t, "1.>")
  staging.hold(t, "wait", 30)
  t:play("right")
  staging.hold(t, "wait", rules.speed_ticks // 2 - 2)
  t:play("right")
  t:equal(run.state().score, rules.exit_score + rules.speed_bonus // 2)
end)

test("the speed bonus stops at nothing, and the level multiplies what is left", function(t)
  staging.draw(t, "1>")
  run.state().room.level, run.state().room.ticks = 2, 2 * rules.speed_ticks
  t:play("right")
  t:equal(run.state().score, 3 * rules.exit_score)
end)

test("a gem scores by the level of its room", function(t)
  staging.draw(t, "1$")
  run.state().room.level = 3
  t:play("right")
  t:equal(run.state().score, 4 * data.pickups.gem.points)
end)

test("the finish multiplies the whole score", function(t)
  t:start()
  run.state().rooms_left = 2
  staging.leave(t, "normal").ticks = rules.speed_ticks
  run.state().score = 1000
  staging.leave(t, "normal")
  t:equal(run.state().score, (1000 + rules.exit_score) * rules.finish_factor)
end)

test("passing the best score is told once", function(t)
  t:start({ records = { best_score = 150 } })
  staging.leave(t, "normal")
  t:contains(t:log(), "passed your best")
  staging.leave(t, "normal")
  t:equal(t:log():find("passed your best"), nil)
end)

test("any score counts for the record, and rooms only in an endless run", function(t)
  local best_score, most_rooms = data.records.best_score.result, data.records.most_rooms.result
  t:start()
  t:equal(t:as(1, best_score), nil)
  staging.leave(t, "normal")
  t:equal({ t:as(1, best_score), (t:as(1, most_rooms)) }, { run.state().score })
  t:start({ options = { mode = "endless" } })
  staging.leave(t, "normal")
  t:equal(t:as(1, most_rooms), 1)
end)
