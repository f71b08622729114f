local test = require("tafl.testing")
local battle = require("tactics.tests.helpers.battle")
local data = tafl.data.tactics

test("a marsh slows a lord and stops a rider, but not a fen stalker", function(t)
  for class, expected in pairs({ lord = "**..", rider = "*...", fen_stalker = "****" }) do
    local at = battle.field(t, "a%%%", { a = class })
    t:equal(battle.marked(t, battle.choices(t, at.a)), { expected })
  end
end)

test("a fen stalker strikes harder from a marsh, as its card and forecast say", function(t)
  local at = battle.field(t, "a%.x", { a = "fen_stalker" }, { x = "soldier" })
  local marsh = t.board:cell(1, 0)
  t:contains(battle.words(t, "panel", { hover = at.a.cell }), "Ambush: +3")
  t:contains(battle.words(t, "panel", battle.aiming({ at.a, marsh, data.orders.attack, at.x })), "Ambush +3")
  t:fix_dice(true, false)
  battle.order(t, at.a, "attack", at.x, marsh)
  t:equal(at.x.hp, 18 - 9)
end)

test("the captain seeks out a marsh to strike from", function(t)
  battle.field(t, "a.\n.x\n.%", { a = "fen_stalker" }, { x = "cleric" })
  t:equal(t:bot_move()[3], t.board:cell(1, 2))
end)

test("bots fight the fens to a finish", function(t)
  t:start({ options = { battle = "fens" } })
  t:play_bots()
  t:between(t.world.round, 2, 30)
end)

test("the ford has the skirmish's units and two stalkers", function(t)
  t:start({ options = { battle = "stalkers_ford" } })
  t:equal(#t.world:entities({ row = data.classes }), #data.maps.skirmish.deployment + 2)
  t:equal(#t.world:entities({ row = data.classes.fen_stalker }), 2)
end)

test("a wallowing stalker with nobody to strike goes into the marsh", function(t)
  t:start({ options = { battle = "fens" } })
  local stalker = t.world:entities({ row = data.classes.fen_stalker, owner = 2 })[1]
  t:play("end_phase")
  t:play_bots(1)
  t:equal(t.board:terrain(stalker.cell), data.terrain.marsh)
end)
