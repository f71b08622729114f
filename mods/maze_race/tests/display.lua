local lists = require("tafl.lists")
local maze = require("tests.helpers.maze")
local test = require("tafl.testing")
local data = tafl.data.maze_race

local function cards(t)
  return lists.map(t:view("panel"), function(item)
    return item.card
  end)
end

test("the panel ranks by flags, then by the way without walls, and level heroes share a place", function(t)
  local at = maze.race(t, { "thor", "athena", "medusa" }, "#1..g#2#h#3.i#z")
  t:equal(cards(t), { "#1 Player 2", "#1 Player 3", "#3 Player 1" })
  maze.add_flags(2, at.z)
  t:equal(cards(t), { "#1 Player 3", "#2 Player 1", "#3 Player 2" })
  t:equal(maze.item(t:view("panel"), "card", "#3 Player 2").subtitle, "Athena · flag 1 of 2 · 2 away")
end)

test("the panel marks the numbers that differ from their base, and leaves out a damage of none", function(t)
  local _, athena = maze.race(t, { "athena", "thor" }, "#1.2g#")
  athena:add_status(data.statuses.winged_boots)
  athena:add_status(data.statuses.murk)
  local panel = t:view("panel")
  t:contains(panel, { chip = "Speed 7 (+3)", color = data.marks.raised.color })
  t:contains(panel, { chip = "Vision 3 (−2)", color = data.warnings.lowered.color })
  t:equal(maze.item(panel, "chip", "Damage 0"), nil)
  t:equal(maze.item(panel, "chip", "Murk 4").icon, data.statuses.murk)
end)

test("a waiting hero's power shows as ready if it will be on their next turn", function(t)
  maze.race(t, { "thor", "heracles" }, "#1....2#")
  t:equal(maze.item(t:view("panel"), "chip", "Smash in 1").color, data.marks.charging.color)
  maze.skip_rounds(t, 1)
  t:equal(maze.item(t:view("panel"), "chip", "Smash").color, data.marks.ready.color)
  t:equal(maze.item(t:view("panel"), "chip", "Thunder in 2").icon, data.abilities.thunder)
end)

test("a hero's later flags show only to their own player", function(t)
  local at = maze.race(t, { "thor", "athena" }, "#12......gyz#")
  maze.add_flags(1, at.y, at.z)
  t:equal(maze.item(t:view("overlay"), "cells", at.y).icon, data.marks.flag.icon)
  t:equal(maze.item(t:view("overlay"), "cells", at.z).icon, data.marks.goal.icon)
  t:equal(t:view("hover", { hover = at.y })[1].chip, "Your flag 2 of 3, for later")
  t:equal(maze.item(t:view("overlay", { seat = 2 }), "cells", at.y), nil)
end)

test("the stops that a deadly rival could reach are marked, in the overlay, the tip and the panel", function(t)
  local at, hermes = maze.race(t, { "hermes", "heracles" }, "#.1.ab...2#")
  local function marked()
    return (maze.item(t:view("overlay"), "color", data.warnings.danger.color) or {}).cells
  end
  t:equal(marked(), { at.b })
  t:equal(t:view("hover", { hover = at.b })[1].chip, "Heracles could send you back from here")
  t:equal(t:view("hover", { hover = at.a }), {})
  t:equal(maze.item(t:view("panel"), "chip", "Beware Heracles").icon, data.warnings.danger)
  hermes.hp = data.heroes.heracles.damage + 1
  t:equal(marked(), nil)
end)

test("a rival who is paralysed, or whose power is charging, is no threat", function(t)
  local _, _, thor = maze.race(t, { "athena", "thor" }, "#1.2#")
  local function is_feared()
    return maze.item(t:view("panel"), "chip", "Beware Thor") ~= nil
  end
  t:equal(is_feared(), false)
  maze.charge(t)
  t:equal(is_feared(), true)
  thor:add_status(data.statuses.paralysed)
  t:equal(is_feared(), false)
end)

test("a rival gets a ring if the power would reach them from the cell that is pointed at", function(t)
  local at, _, athena = maze.race(t, { "thor", "athena" }, "#1ab..2#")
  maze.charge(t)
  t:equal(maze.item(t:view("overlay", { hover = at.a }), "shape", "ring"), nil)
  t:equal(maze.item(t:view("overlay", { hover = at.b }), "shape", "ring").cells, athena.cell)
end)

test("a cell that a click would aim the power at has its icon and a tip", function(t)
  local at = maze.race(t, { "hermes" }, "#.1#a#")
  maze.charge(t)
  t:equal(maze.item(t:view("overlay"), "icon", data.abilities.phase.icon).cells, { at.a })
  t:equal(t:view("hover", { hover = at.a })[1].chip, "Click to aim Phase")
end)

test("a rival's tip explains their power and their statuses", function(t)
  local at, _, athena = maze.race(t, { "thor", "athena" }, "#1.2#")
  athena:add_status(data.statuses.tar)
  local tip = t:view("hover", { hover = at["2"] })
  t:contains(tip, { text = tafl.describe(data.abilities.aegis), style = "faint" })
  t:contains(tip, { text = "Tar: Speed −2." })
end)

test("a dangerous stop has a skull, unless that would hide a crack", function(t)
  local at = maze.race(t, { "hermes", "heracles" }, "#1.ab..2#")
  t.board:set_terrain(at.b, data.terrain.cracked_floor)
  t.board:light(t.board:cells(), 1)
  t:equal(maze.item(t:view("overlay"), "icon", data.warnings.danger.icon).cells, { at.a })
end)

test("a hero who is falling is warned of nobody", function(t)
  local _, hermes = maze.race(t, { "hermes", "heracles" }, "#1..2#")
  hermes.hp = 0
  t:equal(maze.item(t:view("panel"), "icon", data.warnings.danger), nil)
end)

test("the summary of a crowded race has two lines for each hero", function(t)
  local at = maze.race(t, { "thor", "athena", "medusa" }, "#1g#2.h#3..i#")
  t:play("move", at.g)
  local summary = t:view("summary")
  t:equal({ #summary, summary[1].card, summary[2].card }, { 3, "Player 1", "Player 2 · steps to go: 2" })
  t:equal(summary[2].subtitle, "Athena · Traps: 0 · Rewards: 0 · Falls: 0")
end)

test("an aimed Smash puts a dot on each wall that it can break", function(t)
  local at = maze.race(t, { "heracles" }, [[
    #####
    #1a.#
    #####]])
  t.board:set_terrain(at.a, data.terrain.wall)
  maze.charge(t)
  local aiming = { aim = { action = data.abilities.smash, targets = {} } }
  t:equal(maze.item(t:view("overlay", aiming), "shape", "dot").cells, { at.a })
end)
