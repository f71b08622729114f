local test = require("tafl.testing")
local battle = require("tests.helpers.battle")
local lists = require("tafl.lists")
local data = tafl.data.tactics
local colours, field, words, aiming = data.colours.standard, battle.field, battle.words, battle.aiming

local function marks(t, request, shape, color)
  return battle.marked(t, lists.find(t:view("overlay", request), function(item)
    return item.shape == shape and item.color == color
  end).cells)[1]
end

test("the danger zone frames what any enemy could strike, and a guard only from its cell", function(t)
  local at = field(t, "x~......a....y..", { a = "lord" }, { x = "mage", y = "soldier" })
  t:equal(marks(t, nil, "outline", colours.danger), "..*......****.**")
  t:equal(marks(t, nil, "fill", colours.danger), "........*.......")
  tafl.vars_of(at.y).behaviour = data.behaviours.guard
  t:equal(marks(t, nil, "outline", colours.danger), "..*.........*.*.")
end)

test("a stop is marked as exposed even if only the unit itself bars the way to it", function(t)
  local at = field(t, ".....a...x", { a = "lord" }, { x = "soldier" })
  t:equal(marks(t, aiming({ at.a }), "dot", colours.warning), "...******.")
  t:equal(marks(t, aiming({ at.a }), "dot", colours.route), "***.......")
end)

test("the panel adds up what a unit could suffer at its destination", function(t)
  local at = field(t, "s...ac...xy", { a = "lord" }, { x = "soldier", y = "soldier" })
  t:contains(words(t, "panel", aiming({ at.a }, at.s)), "No enemy can strike there")
  t:contains(words(t, "panel", aiming({ at.a }, at.c)), "2 enemies can strike there, for up to 16 damage.")
  at.a.hp = 16
  t:contains(words(t, "panel", aiming({ at.a }, at.c)), "That could kill!")
end)

test("the forecast gives the health after, and the chances to kill and to die", function(t)
  local at = field(t, "ax", { a = "lord" }, { x = "soldier" })
  local request = aiming({ at.a, at.x.cell })
  t:contains(words(t, "panel", request), "Lord 20 → 12 | Enemy Soldier 18 → 12 | Does not kill")
  at.a.hp, at.x.hp = 8, 6
  t:contains(words(t, "panel", request), "Lord 8 → 8 | Enemy Soldier 6 → 0 | Kills: 89% | Dies: 9%")
  t:contains(words(t, "panel", request), "No enemy can strike there")
end)
