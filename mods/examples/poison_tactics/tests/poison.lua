local battle = require("tactics.tests.helpers.battle")
local test = require("tafl.testing")
local data, venom = tafl.data.tactics, tafl.data.poison_tactics.poisons.venom

-- Fixed here, so that tuning cannot break the tests.
local VENOM = { ["poison_tactics.poisons.venom.damage"] = 2, ["poison_tactics.poisons.venom.duration"] = 3 }

local function duel(t)
  local at = battle.field(t, "cax", { c = "cleric", a = "soldier" }, { x = "soldier" })
  return at.a, at.x, at.c
end

local function pass_round(t)
  t:play("end_phase")
  t:play("end_phase")
end

local function forecast(t, unit, order, target)
  return battle.words(t, "panel", battle.aiming({ unit, unit.cell, order }, target))
end

test("a hit poisons and a miss does not", function(t)
  local ours, theirs = duel(t)
  ours.weapon, theirs.weapon = data.weapons.venom_blade, data.weapons.venom_blade
  t:fix_dice(true, false, false) -- A hit, no critical, and a miss in reply.
  t:play("command", ours, ours.cell, data.orders.attack, theirs)
  t:equal({ ours:statuses(), theirs:statuses() }, { {}, { venom } })
end)

test("poison hurts at the start of its victim's phases, until it runs out", function(t)
  local ours = duel(t)
  ours:add_status(venom)
  local lost = {}
  for phase = 1, 8 do
    t:play("end_phase")
    lost[phase] = ours.health - ours.hp
  end
  t:equal(lost, { 0, 2, 2, 4, 4, 6, 6, 6 })
end, VENOM)

test("poison leaves the last point of health", function(t)
  local ours = duel(t)
  ours.hp = 2
  ours:add_status(venom)
  pass_round(t)
  pass_round(t)
  t:equal(ours.hp, 1)
end, VENOM)

test("healing cures, as its forecast says", function(t)
  local ours, _, cleric = duel(t)
  ours:add_status(venom)
  ours.hp = 1
  t:contains(forecast(t, cleric, data.orders.heal, ours), "Cures Venom")
  t:play("command", cleric, cleric.cell, data.orders.heal, ours)
  t:equal(ours:statuses(), {})
end)

test("the forecast warns of a poisoned weapon only if it can strike", function(t)
  local ours, theirs = duel(t)
  theirs.weapon = data.weapons.venom_blade
  t:contains(forecast(t, ours, data.orders.attack, theirs), "A hit inflicts Venom")
  theirs.weapon = data.weapons.venom_bow
  t:equal(forecast(t, ours, data.orders.attack, theirs):find("inflicts"), nil)
end)

test("the unit card counts down", function(t)
  local ours = duel(t)
  ours:add_status(venom)
  pass_round(t)
  t:contains(battle.words(t, "panel", { hover = ours.cell }), "Venom: 2 damage, phases left: 2")
end, VENOM)

test("only the carriers' side gets their weapon", function(t)
  t:start({ options = { battle = "siege" } })
  local function archers_weapon(seat)
    return t.world:entities({ row = data.classes.archer, owner = seat })[1].weapon
  end
  t:equal({ archers_weapon(1).poison, archers_weapon(2) }, { nil, data.weapons.venom_bow })
end)
