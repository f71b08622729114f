local arrival = require("arrival")
local lists = require("tafl.lists")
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

test("pointing at an enemy shows its own numbers", function(t)
  local at = staging.draw(t, "1a")
  t.world:spawn(data.enemies.guard, at.a, { damage = 20, speed = 2.5 })
  local card = shown(t, "hover", { hover = at.a })
  t:equal({ card.Guard, card["Enemy damage"], card["Enemy speed"] }, { true, 20, 2.5 })
end)

test("every number that a page quotes is found", function(t)
  t:between(#data.pages, 3, 6)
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

test("the panel shows health, rooms left, level, score and each status with its time", function(t)
  t:start()
  local room = staging.leave(t, "difficult")
  t.world:actor(1).hp = 70
  t.world:actor(1):add_status(data.statuses.invulnerable, 20)
  local panel = shown(t, "panel")
  t:equal({ panel.Health, panel["Rooms left"], panel["Score multiplier"] }, { 70, 9, "×2" })
  t:equal({ panel["Invulnerable 2.5 s"], panel[run.state().score .. " points"] }, { true, true })
  t:equal(t:view("panel")[1].subtitle, room.template.title .. ", level 1")
end)

test("the health bar turns red at a third", function(t)
  t:start()
  t.world:actor(1).hp = 33
  t:contains(t:view("panel"), { bar = "Health", value = 33, max = 100, color = "#ff5c5c" })
end)

test("the panel's jump is lit only while a jump would work", function(t)
  local jump = data.actions.jump
  staging.draw(t, "1......")
  staging.hold(t, "jump", 3)
  t:contains(t:view("panel"), { chip = "Jump", icon = "hourglass", color = false })
  staging.hold(t, "wait", data.player.standard.jump_rest)
  t:contains(t:view("panel"), { chip = "Jump", icon = jump, color = jump.color })
end)

local function card_with(t, icon)
  for _, item in ipairs(t:view("panel")) do
    if item.card and item.icon == icon then
      return item
    end
  end
end

test("the panel sets the score against the best", function(t)
  t:start()
  t:equal(card_with(t, "trophy-fill").subtitle, "No best score yet")
  t:start({ records = { best_score = 150 } })
  t:equal(card_with(t, "trophy-fill").subtitle, "Your best is 150")
  staging.leave(t, "normal")
  t:equal(card_with(t, "trophy-fill").subtitle, "Your best so far!")
end)

test("the panel and the wall say what each door offers", function(t)
  t:start()
  local exit, cell = staging.exit("difficult")
  local card, medkit = card_with(t, exit.door), data.pickups.medkit
  t:equal({ card.card, card.subtitle }, { exit.room.template.title, "Harder, points ×2" })
  t:contains(card[1].line[1], { chip = "Medkit: 1", icon = medkit, color = medkit.color })
  t:equal(card_with(t, data.doors.normal).subtitle, "No harder, points ×1")
  t:contains(t:view("overlay"), { cells = t.board:offset(cell, 1, 0), text = "×2", color = exit.door.icon_color })
end)

test("the last doors promise the finish's factor, and the end screen shows it", function(t)
  t:start()
  run.state().rooms_left = 2
  staging.leave(t, "normal")
  t:equal(card_with(t, data.doors.normal).subtitle, "Your whole score ×2")
  local _, cell = staging.exit("normal")
  t:contains(t:view("overlay"), { cells = t.board:offset(cell, 1, 0), icon = "flag-checkered-fill", color = "#ffffff" })
  staging.leave(t, "normal")
  local summary = shown(t, "summary", { seat = 1 })
  t:equal({ summary.Result, summary["Finish bonus, included"] }, { "Won", "×2" })
end)

test("an endless run counts the rooms cleared, and is neither won nor lost", function(t)
  t:start({ options = { mode = "endless" } })
  staging.leave(t, "normal")
  t:equal({ shown(t, "panel")["Rooms cleared"], shown(t, "panel")["Rooms left"] }, { 1 })
  t:equal(shown(t, "summary").Result, nil)
end)

test("pointing at an exit or a gap says how much it will hurt", function(t)
  local at = staging.draw(t, "1a~!")
  run.state().room.template = data.templates.hall
  local enemy_damage = data.difficulty.enemy_damage
  local behind = shown(t, "hover", { hover = t.board:offset(at.a, 2, 0) })
  t:equal(behind["Enemy damage"], math.floor(enemy_damage.base * enemy_damage.coefficient + 0.5))
  t:equal(shown(t, "hover", { hover = t.board:offset(at.a, 1, 0) })["Fall damage"], data.difficulty.fall_damage.base)
end)

test("a frame shows where a jump would land, only while it would clear the gap", function(t)
  local at, runner = staging.draw(t, "1.~~a")
  local function frame()
    return lists.find(t:view("overlay"), function(item)
      return item.shape == "outline"
    end)
  end
  t:equal(frame(), nil)
  t:play("right")
  t:equal(frame(), { cells = at.a, shape = "outline", color = runner.color })
end)

test("the start room says to jump, and later rooms explain each new object once", function(t)
  t:start()
  t:equal(shown(t, "notice")["Run to the edge, jump the gap, and choose an exit"], true)
  staging.leave(t, "normal")
  t:equal({ shown(t, "notice").Spikes, shown(t, "notice").Guard }, { true, true })
  t:equal(#arrival.introduced(), data.rules.standard.introductions)
  staging.leave(t, "normal")
  t:equal({ shown(t, "notice").Spikes, shown(t, "notice").Guard }, {})
end)
