local test = require("tafl.testing")
local battle = require("tests.helpers.battle")
local data = tafl.data.tactics
local field = battle.field
local command, attack, wait = data.actions.command, data.orders.attack, data.orders.wait

local function enemy_move(t)
  t:play("end_phase")
  return t:bot_move()
end

test("an enemy stays still unless it can attack this turn", function(t)
  field(t, "a......x", { a = "lord" }, { x = "soldier" })
  t:equal(enemy_move(t), { data.actions.end_phase })
  local at = field(t, "ac....x", { a = "lord" }, { x = "soldier" })
  t:equal(enemy_move(t), { command, at.x, at.c, attack, at.a })
end)

test("the enemies' order is shuffled afresh each phase", function(t)
  local at, first = field(t, "xay", { a = "lord" }, { x = "soldier", y = "soldier" }), {}
  for _ = 1, 12 do
    first[enemy_move(t)[2]] = true
    t:play("end_phase")
  end
  t:equal(first, { [at.x] = true, [at.y] = true })
end)

test("an enemy that was passed over does not act when a way opens later", function(t)
  local at = field(t, "xa.b#y", { a = "lord", b = "mage" }, { x = "soldier", y = "soldier" })
  t:play("end_phase")
  tafl.vars.queue = { at.y, at.x }
  t:fix_dice(false, false)
  t:play_bots(1)
  t.board:set_terrain(t.board:cell(4, 0), data.terrain.plain)
  t:equal(t:bot_move(), { data.actions.end_phase })
end)

test("a mage goes for the lowest resistance, and others for the lowest defence", function(t)
  local at = field(t, "a.x.b", { a = "lord", b = "cleric" }, { x = "mage" })
  t:equal(enemy_move(t)[5], at.a)
  at = field(t, "a.x.b", { a = "lord", b = "cleric" }, { x = "soldier" })
  t:equal(enemy_move(t)[5], at.b)
end)

test("chance picks between equal targets", function(t)
  local at, chosen = field(t, "ax..b", { a = "lord", b = "lord" }, { x = "soldier" }), {}
  t:play("end_phase")
  for _ = 1, 12 do
    chosen[t:bot_move()[5]] = true
  end
  t:equal(chosen, { [at.a] = true, [at.b] = true })
end)

test("an enemy attacks from the cheapest cell, then the topmost, then the leftmost", function(t)
  local at = field(t, "Fa\nxc", { a = "lord" }, { x = "soldier" })
  t:equal(enemy_move(t)[3], at.c)
  at = field(t, "ac\n.x", { a = "lord" }, { x = "soldier" })
  t:equal(enemy_move(t)[3], at.c)
  at = field(t, "...\n.#.\ncad", { a = "lord" })
  t.world:spawn(data.classes.soldier, t.board:cell(1, 0), { owner = 2 })
  t:equal(enemy_move(t)[3], at.c)
end)

test("the captain prefers a kill, and then the best trade", function(t)
  local at = field(t, "xay", { a = "lord" }, { x = "heavy_infantry", y = "cleric" })
  t:equal(t:bot_move(data.bots.captain)[5], at.y)
  at.x.hp = 1
  t:equal(t:bot_move(data.bots.captain)[5], at.x)
end)

test("the captain heals the most wounded ally in reach", function(t)
  local at = field(t, "ba..c", { a = "cleric", b = "lord", c = "lord" })
  at.b.hp, at.c.hp, at.b.has_acted, at.c.has_acted = 8, 2, true, true
  t:equal(t:bot_move(data.bots.captain)[5], at.c)
end)

test("with no fight in reach, the captain marches on the nearest enemy that it can get to", function(t)
  local at = field(t, "y#a....c...x", { a = "lord" }, { x = "soldier", y = "soldier" })
  t:equal(t:bot_move(data.bots.captain), { command, at.a, at.c, wait })
end)

test("an idle healer follows the nearest ally", function(t)
  local at = field(t, "d......a..cb", { a = "cleric", b = "lord", d = "lord" })
  at.b.has_acted, at.d.has_acted = true, true
  t:equal(t:bot_move(data.bots.captain), { command, at.a, at.c, wait })
end)

test("both bots play an add-on's action first, when its hint says so", function(t)
  local at = field(t, "axc", { a = "lord" }, { x = "soldier" })
  t:equal(t:bot_move()[1], command)
  tafl.vars.hinted = at.c
  t:equal(t:bot_move(), { data.actions.end_phase, at.c })
  t.world:pass_turn()
  t:settle()
  t:equal(t:bot_move(), { data.actions.end_phase, at.c })
end, { ["tactics.actions.end_phase.effect"] = "tests/helpers/hinted.lua" })
