local run = require("run")
local staging = require("tests.helpers.staging")
local test = require("tafl.testing")

---Each stat's and bar's value by its label, and true for each chip and card.
local function shown(t, slot, request)
  local values = {}
  for _, item in ipairs(t:view(slot, request)) do
    if not item.line then
      values[item.stat or item.bar or item.chip or item.card or item.text] = item.value or true
    end
  end
  return values
end

test("the end screen shows result, score, level, time, rooms and damage", function(t)
  t:start()
  run.state().rooms_left, run.state().tick = 2, 65 * 8
  staging.leave(t, "difficult")
  staging.leave(t, "normal")
  t:equal(shown(t, "summary", { seat = 1 }), {
    Result = "Won",
    Score = 300,
    Level = 1,
    Time = "1:05",
    ["Rooms cleared"] = 2,
    ["Damage taken"] = 0,
  })
end)

test("only the start room says where to go, and what the exits mean", function(t)
  t:start()
  t:equal(shown(t, "notice"), {
    ["Run to an exit on the right"] = true,
    ["Normal exit"] = true,
    ["Difficult exit"] = true,
  })
  staging.leave(t, "normal")
  t:equal(shown(t, "notice"), {})
end)
