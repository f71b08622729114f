local test = require("tafl.testing")
local battle = require("tests.helpers.battle")
local data = tafl.data.tactics
local field, choices, words, aiming = battle.field, battle.choices, battle.words, battle.aiming

test("a unit and an enemy's cell are a whole attack, with its forecast", function(t)
  local at = field(t, "a..cx", { a = "lord" }, { x = "soldier" })
  t:equal(choices(t, at.a, at.x.cell), true)
  t:contains(words(t, "panel", aiming({ at.a, at.x.cell })), "Enemy Soldier 18 → 12")
  t:fix_dice(true, false, false)
  t:play("command", at.a, at.x.cell)
  t:equal({ at.a.cell, at.x.hp }, { at.c, 12 })
end)

test("a quick attack comes from where the enemy cannot answer, or else from cover", function(t)
  local at = field(t, "a.c.x", { a = "mage" }, { x = "soldier" })
  t:play("command", at.a, at.x.cell)
  t:equal(at.a.cell, at.c)
  at = field(t, "a.x\n..F", { a = "lord" }, { x = "cleric" })
  t:play("command", at.a, at.x.cell)
  t:equal(at.a.cell, t.board:cell(2, 1))
end)

test("the cell to attack from can be chosen first", function(t)
  local at = field(t, "a..cx", { a = "mage" }, { x = "soldier" })
  t:equal(choices(t, at.a, at.c), { data.orders.attack, data.orders.wait, at.x.cell })
  t:fix_dice(false, false)
  t:play("command", at.a, at.c, at.x.cell)
  t:equal(at.a.cell, at.c)
end)

test("a healer's click on a wounded ally heals, and one on an enemy is refused", function(t)
  local at = field(t, "xa.b", { a = "cleric", b = "lord" }, { x = "soldier" })
  t:refused("command", at.a, at.b.cell)
  t:refused("command", at.a, at.x.cell)
  at.b.hp = 4
  t:play("command", at.a, at.b.cell)
  t:equal(at.b.hp, 14)
end)

test("a second click on the destination waits there", function(t)
  local at = field(t, "acd", { a = "lord" })
  t:equal(t:shortcut({ "command", at.a, at.c }, at.c), { { data.actions.command, at.a, at.c, data.orders.wait } })
  t:equal(t:shortcut({ "command", at.a, at.c }, at.d), {})
end)

test("a click does not get round a target that an add-on forbids", function(t)
  local at = field(t, "ax", { a = "lord" }, { x = "soldier" })
  tafl.vars.shielded = at.x
  t:play("command", at.a, at.x.cell)
  t:equal({ at.a.has_acted, at.x.hp }, { false, at.x.health })
  t:contains(t:log(), "cannot be given")
end, { ["core.games.tactics.rules"] = "tests/helpers/add_on.lua" })
