local test = require("tafl.testing")
local battle = require("tests.helpers.battle")
local effects = require("tafl.effects")
local data = tafl.data.tactics
local field, order, choices = battle.field, battle.order, battle.choices

local WITH_ADD_ON = { ["core.games.tactics.rules"] = "tests/helpers/add_on.lua" }

test("the player moves first, and the phase lasts until every unit has acted", function(t)
  local at = field(t, "ab...k", { a = "lord", b = "mage" }, { k = "king" })
  order(t, at.a, "wait")
  t:equal(t.world.mover, 1)
  order(t, at.b, "wait")
  t:equal(t.world.mover, 2)
  t:contains(t:log(), "Enemy phase")
end)

test("a unit that has acted cannot act again until the next round", function(t)
  local at = field(t, "ab...k", { a = "lord", b = "mage" }, { k = "king" })
  order(t, at.a, "wait")
  t:equal(choices(t), { at.b })
  order(t, at.b, "wait")
  t:play_bots(1)
  t:equal(choices(t), { at.a, at.b })
end)

test("the player's units take no orders in the enemy phase", function(t)
  local at = field(t, "a...k", { a = "lord" }, { k = "king" })
  t:play("end_phase")
  t:contains(t:refused("command", at.a, at.a.cell, data.orders.wait), "not a legal target")
end)

test("ending the phase makes the remaining units wait", function(t)
  local at = field(t, "ab...k", { a = "lord", b = "mage" }, { k = "king" })
  t:play("end_phase")
  t:equal({ at.a.has_acted, at.b.has_acted, t.world.mover }, { true, true, 2 })
end)

test("the phase ends when the last ready unit falls in its own attack", function(t)
  local at = field(t, "b..ak", { a = "lord", b = "mage" }, { k = "king" })
  order(t, at.b, "wait")
  at.a.hp = 1
  t:fix_dice(false, true, false)
  order(t, at.a, "attack", at.k)
  t:equal({ at.a.exists, t.world.mover }, { false, 2 })
end)

test("killing the king wins at once", function(t)
  local at = field(t, "bakx", { a = "lord", b = "mage" }, { k = "king", x = "soldier" })
  at.k.hp = 1
  t:fix_dice(true, false)
  order(t, at.a, "attack", at.k)
  t:equal(t.world.winners, { 1 })
  t:contains(battle.words(t, "summary", { seat = 1 }), "Enemies defeated 1")
end)

test("losing the last unit loses", function(t)
  local at = field(t, "ak", { a = "lord" }, { k = "king" })
  at.a.hp = 1
  t:fix_dice(false, true, false)
  order(t, at.a, "attack", at.k)
  t:equal(t.world.winners, { 2 })
  t:contains(battle.words(t, "summary", { seat = 1 }), "Fallen | Lord")
end)

test("a king that an add-on revives does not fall", function(t)
  local at = field(t, "ak", { a = "archer" }, { k = "king" })
  at.k.hp, tafl.vars.revived = 1, at.k
  effects.damage(t:with({ actor = at.a, row = at.a.weapon }), at.k, 1)
  t:settle()
  t:equal({ at.k.hp, t.world.over, #tafl.vars.fallen }, { 5, false, 0 })
end, WITH_ADD_ON)

test("a unit that an add-on removes as it is defeated is not counted among the fallen", function(t)
  local at = field(t, "ax.k", { a = "lord" }, { x = "soldier", k = "king" })
  tafl.vars.banished = at.x
  effects.damage(t:with({ actor = at.a, row = at.a.weapon }), at.x, at.x.hp)
  t:settle()
  t:equal({ at.x.exists, #tafl.vars.fallen }, { false, 0 })
end, WITH_ADD_ON)

test("the log tells of a hit on a unit that an add-on removes, and asking for its title fails nothing", function(t)
  local at = field(t, "ax.k", { a = "lord" }, { x = "soldier", k = "king" })
  at.x.hp, tafl.vars.banished = 1, at.x
  t:fix_dice(true, false)
  order(t, at.a, "attack", at.x)
  t:contains(t:log(), "Soldier for 6")
  t:equal(require("units").title(at.x), at.x)
end, WITH_ADD_ON)
