local maze = require("tests.helpers.maze")
local test = require("tafl.testing")
local data = tafl.data.maze_race

test("each seat keeps its own lit square around every stop", function(t)
  local at = maze.race(t, { "athena", "thor" }, [[
    z...1..a...bc......2
    ####################
    ####################
    ####################
    ###########d########
    ###########e########]])
  t:equal(t.board:is_lit(at.b, 1), false)
  t:play("move", at.a)
  for name, is_lit in pairs({ z = true, b = true, d = true, c = false, e = false }) do
    t:equal(t.board:is_lit(at[name], 1), is_lit, name)
  end
  t:equal(t.board:is_lit(at.b, 2), false)
end)

test("a Lantern lights more at once", function(t)
  local at = maze.race(t, { "thor", "athena" }, "#1L.....ab2#")
  t:play("move", at.L)
  t:equal({ t.board:is_lit(at.a, 1), t.board:is_lit(at.b, 1) }, { true, false })
end)

test("rewards show only on lit cells, and heroes everywhere", function(t)
  local at, _, athena = maze.race(t, { "thor", "athena" }, "#1H.......W2#")
  t:equal({ t.world:at(at.H):is_seen_by(1), t.world:at(at.W):is_seen_by(1) }, { true, false })
  t:equal(athena:is_seen_by(1), true)
  t:equal(t:view("hover", { hover = at.H })[1].card, "Heart")
  t:equal(t:view("hover", { hover = at.W }), {})
end)

test("a rival has a tip, and the hero whose turn it is has none", function(t)
  local at = maze.race(t, { "thor", "athena" }, "#1.2#")
  t:equal(t:view("hover", { hover = at["2"] })[1].subtitle, "Athena, seat 2")
  t:equal(t:view("hover", { hover = at["1"] }), {})
end)

test("the active goal blinks even in the dark, where other goals do not show", function(t)
  local at = maze.race(t, { "thor", "athena" }, "#12.......gh#")
  t:equal(maze.item(t:view("overlay"), "blink", true).cells, at.g)
  t:equal(maze.item(t:view("overlay"), "cells", at.h), nil)
  t:play("end_turn")
  t:equal(maze.item(t:view("overlay"), "blink", true).cells, at.h)
end)

test("a lit goal is a flag to its own seat, and that seat's number to a rival", function(t)
  local at = maze.race(t, { "thor", "athena" }, "#12gh#")
  local overlay = t:view("overlay", { seat = 1 })
  local own, rival = maze.item(overlay, "cells", at.g), maze.item(overlay, "cells", at.h)
  t:equal({ own.icon, own.text }, { data.marks.goal.icon, false })
  t:equal({ rival.icon, rival.text }, { false, 2 })
end)

test("an aimed power shows its range, and marks and names the chosen rival", function(t)
  local at, _, thor = maze.race(t, { "heracles", "thor" }, "#a12.#")
  local range = data.marks.range.color
  t:equal(maze.item(t:view("overlay"), "color", range), nil)
  local aiming = { aim = { action = data.abilities.smash, targets = { thor } } }
  t:equal(maze.item(t:view("overlay", aiming), "color", range).cells, { at.a, at["1"], at["2"] })
  t:equal(maze.item(t:view("overlay", aiming), "icon", data.marks.target.icon).cells, thor.cell)
  t:equal(maze.item(t:view("panel", aiming), "stat", "Target").value, "Player 2 (Thor)")
end)

test("an aimed Phase shades nothing, and leaves its landings in plain sight", function(t)
  maze.race(t, { "hermes", "thor" }, "#.#1.2#")
  maze.charge(t)
  local aiming = { aim = { action = data.abilities.phase, targets = {} } }
  t:equal(maze.item(t:view("overlay", aiming), "shape", "fill"), nil)
  t:equal(maze.item(t:view("overlay", aiming), "shape", "dot"), nil)
end)

test("the panel of a race with one leg counts no flags", function(t)
  maze.race(t, { "thor", "athena" }, "#1.2.g#")
  t:equal(maze.item(t:view("panel"), "active", true).subtitle, "Thor · 4 away")
  t:contains(t:view("panel"), { stat = "Goal", value = "4 right" })
end)

test("the summary lists the heroes by how far they had left to go", function(t)
  local at = maze.race(t, { "thor", "athena" }, "#1..g#2h#")
  t:play("end_turn")
  t:play("move", at.h)
  local summary = t:view("summary")
  t:equal(summary[1].subtitle, "Athena, seat 2")
  t:contains(summary, { stat = "Steps from the goal", value = 3 })
end)

test("the summary counts each hero's traps, rewards and falls, which a fall does not erase", function(t)
  local at = maze.race(t, { "thor" }, "#gH1DX#")
  for _, cell in ipairs({ at.H, at.D, at.X, at.g }) do
    t:play("move", cell)
  end
  for chip, icon in pairs({ ["Traps: 2"] = "warning", ["Rewards: 1"] = "gift", ["Falls: 1"] = "skull" }) do
    t:contains(t:view("summary"), { chip = chip, icon = icon })
  end
end)

test("a status is a badge on its bearer, and the log tells when it ends", function(t)
  local at, thor = maze.race(t, { "thor", "athena" }, "#1W2#")
  t:play("move", at.W)
  t:contains(t:view("overlay"), { entity = thor, badge = data.statuses.winged_boots })
  maze.skip_rounds(t, 3)
  t:contains(t:log(), "The effect of Winged Boots on Player 1 ends")
end)
