local run = require("run")
local staging = require("tests.helpers.staging")
local test = require("tafl.testing")
local data = tafl.data.rooms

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

test("the panel shows health, rooms left, level, score and invulnerability", function(t)
  t:start()
  staging.leave(t, "difficult")
  t.world:actor(1).hp = 70
  t.world:actor(1):add_status(data.statuses.invulnerable, 20)
  local panel = shown(t, "panel")
  t:equal({ panel.Health, panel["Rooms left"], panel.Level, panel.Score }, { 70, 9, 1, 100 })
  t:equal(panel["Invulnerable 2.5 s"], true)
end)

test("the panel says when the next jump will work", function(t)
  staging.draw(t, "1......")
  staging.hold(t, "jump", 3)
  t:equal(shown(t, "panel").Jump, "In 0.5 s")
  staging.hold(t, "wait", 4)
  t:equal(shown(t, "panel").Jump, "Ready")
end)

test("sunken spikes differ in picture as well as in colour", function(t)
  local at = staging.draw(t, [[
    1a.
    ...]])
  local trap = t.world:spawn(data.traps.spikes, at.a)
  t:contains(t:view("overlay"), { entity = trap, icon = trap.sunken, color = trap.sunken.color })
  staging.hold(t, "wait", 2)
  t:equal(t:view("overlay"), { { cells = at.a, shape = "dot", color = data.player.standard.color } })
end)

test("the runner looks the way of its last sideways step", function(t)
  staging.draw(t, [[
    ...
    .1.]])
  local function is_flipped()
    return t:view("overlay")[#t:view("overlay")].flip == true
  end
  t:play("left")
  t:play("up")
  t:equal(is_flipped(), true)
  t:play("right")
  t:equal(is_flipped(), false)
end)

test("pointing at an exit shows the parameters behind it", function(t)
  t:start()
  local _, cell = staging.exit("difficult")
  local card = shown(t, "hover", { hover = cell })
  t:equal({ card["Difficult exit"], card["Trap count"], card["Enemy speed"] }, { true, 10, 3 * 1.15 })
end)

test("pointing at an enemy shows its own numbers", function(t)
  local at = staging.draw(t, "1a")
  t.world:spawn(data.enemies.guard, at.a, { damage = 20, speed = 2.5 })
  local card = shown(t, "hover", { hover = at.a })
  t:equal({ card.Guard, card["Enemy damage"], card["Enemy speed"] }, { true, 20, 2.5 })
end)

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

test("every number that a page quotes is found", function(t)
  t:between(#data.pages, 3, 5)
  for _, page in ipairs(data.pages) do
    t:equal(tafl.describe(page):match("{.-}"), nil, page.id)
  end
end)

test("a status rings the runner in its colour", function(t)
  local at, runner = staging.draw(t, "1.")
  local status = data.statuses.invulnerable
  runner:add_status(status, 20)
  t:contains(t:view("overlay"), { cells = at["1"], shape = "ring", color = status.color })
end)

test("there is no tip while the pointer is off the board", function(t)
  t:start()
  t:equal(t:view("hover"), {})
end)
