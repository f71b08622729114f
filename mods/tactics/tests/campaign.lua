local test = require("tafl.testing")
local battle = require("tests.helpers.battle")
local levels = require("levels")
local units = require("units")
local data = tafl.data.tactics
local rules = data.rules.standard

local function own(t, class)
  return t.world:entities({ row = data.classes[class], owner = units.PLAYER })[1]
end

local function defeat(t, seat)
  for _, unit in ipairs(units.of(t, seat)) do
    if not t.world.over then
      battle.fell(t, unit)
    end
  end
end

local function go_on(t)
  local carry = t:carry()
  t:start({ options = carry.options, carry = carry })
end

local function record(t, id)
  return data.records[id].result(t:with({ seat = units.PLAYER }))
end

test("a kill earns more than a poke, and more still against a higher level", function(t)
  local at = battle.field(t, "xay\n.b.", { a = "lord", b = "archer" }, { x = "cleric", y = "cleric" })
  at.x.hp, at.x.level = 1, 3
  t:fix_dice(false, true, false)
  battle.order(t, at.b, "attack", at.y)
  battle.order(t, at.a, "attack", at.x)
  t:equal(at.b.experience, rules.attack_experience)
  t:equal(at.a.experience, rules.attack_experience + rules.kill_experience + 2 * rules.underdog_experience)
end)

test("a weapon deals more to the movement type that is its bane", function(t)
  local at = battle.field(t, "ax", { a = "soldier" }, { x = "rider" })
  at.a.weapon = data.weapons.pike
  t:contains(battle.words(t, "panel", battle.aiming({ at.a, at.x.cell })), "Bane +" .. data.weapons.pike.bane.horse)
end)

test("a fort heals its occupant as its phase begins", function(t)
  local at = battle.field(t, "a#k", { a = "lord" }, { k = "king" })
  t.board:set_terrain(at.a.cell, data.terrain.fort)
  at.a.hp = 1
  battle.pass_rounds(t)
  t:equal(at.a.hp, 1 + data.terrain.fort.rest)
end)

test("veterans have just the levels that they earned", function(t)
  t:start()
  local level = own(t, "lord").level
  levels.award(t, own(t, "lord"), 3 * rules.experience_per_level)
  defeat(t, units.ENEMY)
  t:contains(battle.words(t, "summary", { seat = 1 }), "Next battle: Wolf Wood")
  go_on(t)
  t:equal({ own(t, "lord").level, own(t, "mage").level }, { level + 3, level })
end)

test("the dead stay dead, and a raw recruit with a plain weapon serves on in their place", function(t)
  t:start()
  battle.fell(t, own(t, "mage"))
  defeat(t, units.ENEMY)
  for _ = 1, 2 do
    go_on(t)
    local recruit = own(t, "mage")
    t:equal({ recruit.title, recruit.weapon }, { rules.recruit_names[1], data.weapons.tome })
    t:equal(recruit.level, own(t, "archer").level - rules.recruit_lag)
    defeat(t, units.ENEMY)
  end
end)

test("a lost battle is fought again by the same company, against a worn enemy, for no record", function(t)
  t:start()
  defeat(t, units.ENEMY)
  go_on(t)
  defeat(t, units.PLAYER)
  t:contains(battle.words(t, "summary", { seat = 1 }), "The campaign is not over")
  t:equal(record(t, "fewest_rounds"), nil)
  go_on(t)
  local enemy = units.of(t, units.ENEMY)[1]
  t:equal({ t.options.battle, own(t, "lord").title }, { data.maps.wolf_wood, "Maren" })
  t:equal(enemy.health - enemy.hp, enemy.health * rules.wear_per_defeat // 100)
  defeat(t, units.ENEMY)
  t:equal(record(t, "fewest_losses"), nil)
end)

test("a victory records its rounds and losses, and the last one those of a whole campaign", function(t)
  t:start()
  battle.pass_rounds(t)
  battle.fell(t, own(t, "mage"))
  defeat(t, units.ENEMY)
  t:equal({ record(t, "fewest_rounds"), record(t, "fewest_losses"), record(t, "fewest_in_campaign") }, { 2, 1 })
  t:start({ options = { battle = "siege" }, carry = t:carry() })
  battle.fell(t, own(t, "lord"))
  defeat(t, units.ENEMY)
  t:equal(record(t, "fewest_in_campaign"), 2)
  t:contains(battle.words(t, "summary", { seat = 1 }), "Fallen on the way here | Ilse")
end)

test("a campaign that is joined half way is not whole", function(t)
  t:start({ options = { battle = "wolf_wood" } })
  defeat(t, units.ENEMY)
  t:equal(t:carry().is_whole, false)
end)
