local test = require("tafl.testing")
local battle = require("tests.helpers.battle")
local combat = require("combat")
local strikes = require("strikes")
local data = tafl.data.tactics
local field, order = battle.field, battle.order

local function strike(t, striker, victim)
  return combat.exchange(t:with({ actor = striker, cell = striker.cell, target = victim })).attack
end

local function all_miss(t, attacker, defender)
  t:log()
  t:fix_dice(false, false, false)
  order(t, attacker, "attack", defender)
  return t:log()
end

test("range counts straight steps and ignores what lies between", function(t)
  local at = field(t, [[
    a#x
    My.
    ..z]], { a = "archer" }, { x = "soldier", y = "soldier", z = "soldier" })
  t:equal(battle.choices(t, at.a, at.a.cell, data.orders.attack), { at.x, at.y })
end)

test("blades meet defence and spells meet resistance, and cover lessens both", function(t)
  local at = field(t, "axb", { a = "lord", b = "mage" }, { x = "soldier" })
  t:equal(strikes.damage(t, strike(t, at.a, at.x)), 6 + 7 - 7)
  t:equal(strikes.damage(t, strike(t, at.b, at.x)), 6 + 9 - 3)
  t.board:set_terrain(at.x.cell, data.terrain.gate)
  t:equal(strikes.damage(t, strike(t, at.a, at.x)), 3)
  t:equal(strikes.damage(t, strike(t, at.b, at.x)), 9)
end)

test("damage is never negative", function(t)
  local at = field(t, "ax", { a = "pegasus_rider" }, { x = "heavy_infantry" })
  t:equal(strikes.damage(t, strike(t, at.a, at.x)), 0)
end)

test("hit chance sets aim against dodge and cover, rounded down, from 0 to 100", function(t)
  local at = field(t, "ax", { a = "lord" }, { x = "soldier" })
  local function chance()
    return (strikes.hit_chance(strike(t, at.a, at.x)))
  end
  t:equal(chance(), 90 + 16 + 2 - 16 - 3)
  t.board:set_terrain(at.x.cell, data.terrain.forest)
  t:equal(chance(), 79)
  t.board:set_terrain(at.x.cell, data.terrain.river)
  t:equal(chance(), 100)
  at.x.speed = 99
  t:equal(chance(), 0)
end)

test("critical chance is half the striker's skill less the victim's luck", function(t)
  local at = field(t, "xay", { a = "rider" }, { x = "mage", y = "king" })
  t:equal(strikes.critical_chance(strike(t, at.a, at.x)), 2)
  t:equal(strikes.critical_chance(strike(t, at.a, at.y)), 0)
end)

test("the defender strikes back only at an attacker in its range", function(t)
  local at = field(t, "axb", { a = "lord", b = "lord" }, { x = "soldier" })
  t:fix_dice(true, false, true, false)
  order(t, at.a, "attack", at.x)
  t:equal({ at.a.hp, at.x.hp }, { 20 - 8, 18 - 6 })
  at = field(t, "axb", { a = "lord", b = "lord" }, { x = "archer" })
  t:equal(all_miss(t, at.a, at.x), "Lord misses Enemy Archer")
end)

test("whoever is four faster strikes again, last", function(t)
  local attack, counter = "Lord misses Enemy Soldier", "Enemy Soldier misses Lord"
  for speed, expected in pairs({
    [4] = { attack, counter, attack },
    [5] = { attack, counter },
    [11] = { attack, counter },
    [12] = { attack, counter, counter },
  }) do
    local at = field(t, "axb", { a = "lord", b = "lord" }, { x = "soldier" })
    at.x.speed = speed
    t:equal(all_miss(t, at.a, at.x), table.concat(expected, "\n"))
  end
end)

test("a unit at no health is removed and the exchange stops", function(t)
  local at = field(t, "ax", { a = "lord" }, { x = "soldier" })
  at.x.hp = 6
  t:fix_dice(true, false)
  order(t, at.a, "attack", at.x)
  t:equal({ at.x.exists, at.a.hp }, { false, 20 })
end)

test("healing restores ten, up to the maximum", function(t)
  local at = field(t, "abc", { a = "cleric", b = "lord", c = "cleric" })
  at.b.hp = 3
  order(t, at.a, "heal", at.b)
  t:equal(at.b.hp, 13)
  order(t, at.c, "heal", at.b)
  t:equal(at.b.hp, 20)
end)

test("a healer does not strike back", function(t)
  local at = field(t, "axb", { a = "lord", b = "lord" }, { x = "cleric" })
  t:equal(all_miss(t, at.a, at.x), "Lord misses Enemy Cleric")
end)

test("a weapon's least range may not be beyond its greatest", function(t)
  local check = require("checks.weapon")
  t:equal(check({ min_range = 2, max_range = 2 }), nil)
  t:equal({ check({ min_range = 3, max_range = 2 }) }, { "`min_range` is beyond `max_range`", "min_range" })
end)
