local test = require("tafl.testing")
local battle = require("tests.helpers.battle")
local lists = require("tafl.lists")
local data = tafl.data.tactics
local field, words, aiming = battle.field, battle.words, battle.aiming

local function tinted(t, request, color)
  local fills = lists.filter(t:view("overlay", request), function(item)
    return item.shape == "fill" and item.color == color
  end)
  return battle.marked(t, fills[1].cells)[1]
end

local function poses(t, request, unit, key)
  return lists.map(t:view("overlay", request), function(item)
    if item.entity == unit then
      return item[key]
    end
  end)
end

test("the cursor shows any unit's name, class, level and stats", function(t)
  local at = field(t, "a.x", { a = "lord" }, { x = "soldier" })
  t:contains(words(t, "panel", { hover = at.x.cell }), "Enemy Soldier Soldier, level 1 | HP 18 | Str 9 | Mag 0")
  t:contains(words(t, "panel", { hover = at.x.cell }), "Plain")
end)

test("a selected unit tints where it can go, and beyond that where it can act", function(t)
  local at = field(t, "ab.......", { a = "mage", b = "cleric" })
  t:equal(tinted(t, aiming({ at.a }), data.colours.standard.move), "******...")
  t:equal(tinted(t, aiming({ at.a }), data.orders.attack.color), "......**.")
  t:equal(tinted(t, aiming({ at.b }), data.orders.heal.color), ".......*.")
end)

test("a unit is shown at its destination, by the cheapest route, before it moves", function(t)
  local at = field(t, "aPd\nefg", { a = "lord" })
  t:equal(poses(t, aiming({ at.a, at.d }), at.a, "path"), { { at.e, at.f, at.g, at.d } })
end)

test("a unit that has acted is drawn darker", function(t)
  local at = field(t, "ab", { a = "lord", b = "mage" })
  battle.order(t, at.a, "wait")
  t:equal({ poses(t, nil, at.a, "dim"), poses(t, nil, at.b, "dim") }, { { true }, { false } })
end)

test("pointing at a destination shows what the walk costs", function(t)
  local at = field(t, "aFFc", { a = "lord" })
  t:contains(words(t, "panel", aiming({ at.a }, at.c)), "Steps 5 of 5 | Forest +4, Plain +1")
end)

test("the forecast gives both sides' numbers and their parts, as from the destination", function(t)
  local at = field(t, "acx", { a = "lord" }, { x = "heavy_infantry" })
  t.board:set_terrain(at.c, data.terrain.forest)
  local panel = words(t, "panel", aiming({ at.a, at.c, data.orders.attack }, at.x))
  t:contains(panel, "HP 20 | Damage 1 ×2 | Blade +6, Str +7, Def -12 | Hit 98%")
  t:contains(panel, "Experience +" .. data.rules.standard.attack_experience)
  t:contains(panel, "HP 22 | Damage 9 | Blade +6, Str +11, Def -7, Forest -1 | Hit 75%")
  t:equal(panel:lower():find("crit"), nil)
end)

test("the forecast says when a side cannot strike back", function(t)
  local at = field(t, "a.x", { a = "archer" }, { x = "soldier" })
  local panel = words(t, "panel", aiming({ at.a, at.a.cell, data.orders.attack, at.x }))
  t:contains(panel, "HP 18 | Cannot strike back")
end)

test("healing has a forecast", function(t)
  local at = field(t, "ab", { a = "cleric", b = "lord" })
  at.b.hp = 14
  local panel = words(t, "panel", aiming({ at.a, at.a.cell, data.orders.heal, at.b }))
  t:contains(panel, "Heals 6 | Experience +" .. data.rules.standard.heal_experience)
  t:contains(panel, "HP 14 | Health after 20")
end)

test("pointing at an enemy tints what it could strike", function(t)
  local at = field(t, "a........x", { a = "lord" }, { x = "soldier" })
  t:equal(tinted(t, { seat = 1, hover = at.x.cell }, data.colours.standard.threat), "...*******")
end)

test("the enemy's phase shows nothing of what the cursor was left on", function(t)
  local at = field(t, "a........x", { a = "lord" }, { x = "soldier" })
  t:play("end_phase")
  local request = { seat = 1, hover = at.x.cell }
  t:equal(t:view("overlay", request), t:view("overlay", { seat = 1 }))
  t:equal(words(t, "panel", request), words(t, "panel", { seat = 1 }))
end)

test("while a unit carries out its order it stays bright, and the panel shows both sides", function(t)
  local at = field(t, "ax", { a = "lord" }, { x = "soldier" })
  at.a.has_acted, at.x.hp = true, 7
  tafl.vars.under_way = { unit = at.a, cell = at.a.cell, order = data.orders.attack, target = at.x }
  t:equal(poses(t, nil, at.a, "dim"), { false })
  t:contains(words(t, "panel"), "HP 20 | Enemy Soldier Soldier, level 1 | HP 7")
end)

test("the end screen credits each survivor with its damage and kills", function(t)
  local at = field(t, "ak", { a = "lord" }, { k = "king" })
  at.k.hp = 8
  t:fix_dice(true, false)
  battle.order(t, at.a, "attack", at.k)
  t:contains(words(t, "summary", { seat = 1 }), "Lord, level 1 Damage 8, kills 1")
end)

test("an enemy has a figure of its own", function(t)
  local at = field(t, "ax", { a = "lord" }, { x = "lord" })
  t:equal({ poses(t, nil, at.a, "icon"), poses(t, nil, at.x, "icon") }, { { at.a }, { data.enemy_looks.lord } })
end)

test("every number that a page quotes is found", function(t)
  t:between(#data.pages, 3, 7)
  for _, page in ipairs(data.pages) do
    t:equal(tafl.describe(page):match("{.-}"), nil, page.id)
  end
end)

test("an enemy whose image has no enemy's figure keeps its own", function(t)
  local at = field(t, "ax", { a = "mage" }, { x = "lord" })
  t:equal(poses(t, nil, at.x, "icon"), { at.x })
end, { ["tactics.enemy_looks.lord.class"] = "king" })

test("an enemy with an icon and no image is drawn with the icon filled", function(t)
  local looks = require("views.looks")
  t:equal(looks.of({ owner = 2, icon = "sword" }), "sword-fill")
  t:equal(looks.of({ owner = 2, icon = "sword-fill" }), "sword-fill")
end)

test("the unit that is striking is outlined, and wears its weapon", function(t)
  local at = field(t, "ax", { a = "lord" }, { x = "soldier" })
  tafl.vars.striker = at.x
  t:equal({ poses(t, nil, at.a, "badge"), poses(t, nil, at.x, "badge") }, { {}, { at.x.weapon } })
  t:contains(t:view("overlay"), { cells = at.x.cell, shape = "outline", color = data.colours.standard.route })
end)
