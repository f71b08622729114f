local test = require("tafl.testing")
local battle = require("tests.helpers.battle")
local campaign = require("campaign")
local lists = require("tafl.lists")
local units = require("units")
local data = tafl.data.tactics
local field, order = battle.field, battle.order

local function of_class(t, class)
  return t.world:entities({ row = data.classes[class], owner = units.PLAYER })[1]
end

local function post(map, class)
  return lists.filter(map.deployment, function(each)
    return each.class == data.classes[class]
  end)[1]
end

test("attacking and healing earn twenty, striking back ten, and enemies nothing", function(t)
  local at = field(t, "bax", { a = "lord", b = "cleric" }, { x = "soldier" })
  t:fix_dice(false, true, false, false, false)
  order(t, at.a, "attack", at.x)
  order(t, at.b, "heal", at.a)
  t:equal({ at.a.experience, at.b.experience }, { 20, 20 })
  order(t, at.x, "attack", at.a)
  t:equal({ at.a.experience, at.x.experience }, { 30, 0 })
end)

test("a unit that cannot strike back earns nothing by being attacked", function(t)
  local at = field(t, "ax", { a = "archer" }, { x = "soldier" })
  t:play("end_phase")
  t:fix_dice(false)
  order(t, at.x, "attack", at.a)
  t:equal(at.a.experience, 0)
end)

test("a level rolls each stat's growth, and leaves current health alone", function(t)
  local at = field(t, "ax", { a = "lord" }, { x = "archer" })
  at.a.experience = 90
  t:fix_dice(false, true, true, false, false, false, false, false, true)
  order(t, at.a, "attack", at.x)
  t:equal({ at.a.level, at.a.experience, at.a.hp }, { 2, 10, 20 })
  t:equal({ at.a.health, at.a.strength, at.a.skill, at.a.resistance }, { 21, 8, 8, 2 })
end)

test("units roll their starting levels, and begin at full health", function(t)
  t:start({ options = { battle = "siege", difficulty = "easy" } })
  local grown = 0
  for _, unit in ipairs(units.of(t)) do
    t:equal(unit.hp, unit.health)
    t:between(unit.health - unit.row.health, 0, unit.level - 1)
    grown = grown + unit.health - unit.row.health
  end
  t:between(grown, 10, 50)
end)

test("the difficulty adds levels to the player's units alone", function(t)
  for _, difficulty in ipairs(data.difficulties) do
    t:start({ options = { battle = "skirmish", difficulty = difficulty } })
    t:equal(of_class(t, "mage").level, post(data.maps.skirmish, "mage").level + difficulty.extra_levels)
    t:equal(t.world:entities({ row = data.classes.king })[1].level, post(data.maps.skirmish, "king").level)
  end
end)

test("the skirmish is four against six, and the siege nine against sixteen with the king on a gate", function(t)
  t:start()
  t:equal({ #units.of(t, units.PLAYER), #units.of(t, units.ENEMY) }, { 4, 6 })
  t:start({ options = { battle = "siege" } })
  t:equal({ #units.of(t, units.PLAYER), #units.of(t, units.ENEMY) }, { 9, 16 })
  t:equal(t.board:terrain(t.world:entities({ row = data.classes.king })[1].cell), data.terrain.gate)
end)

test("survivors take their levels into the siege, healed, and recruits replace the fallen", function(t)
  local function sheet(unit)
    return { unit.title, unit.level, unit.experience, lists.map(data.stats, function(stat)
      return unit[stat.id]
    end) }
  end
  t:start({ options = { battle = "skirmish" } })
  require("levels").award(t, of_class(t, "lord"), 340)
  of_class(t, "lord").hp = 1
  of_class(t, "mage"):remove()
  local veteran, carry = sheet(of_class(t, "lord")), campaign.carry(t)
  t:start({ seed = 2, options = carry.options, carry = carry })
  t:equal(t.options.battle, data.maps.siege)
  t:equal(sheet(of_class(t, "lord")), veteran)
  t:equal(of_class(t, "lord").hp, of_class(t, "lord").health)
  t:equal(of_class(t, "mage").title, post(data.maps.siege, "mage").name)
  t:equal(campaign.carry(t), nil)
end)

test("a level in which no stat rises says so", function(t)
  local lord = field(t, "a", { a = "lord" }).a
  for _ in ipairs(data.stats) do
    t:fix_dice(false)
  end
  require("levels").award(t, lord, 100)
  t:contains(t:log(), "Lord reaches level 2, but no stat rises")
end)
