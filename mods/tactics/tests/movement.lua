local test = require("tafl.testing")
local battle = require("tests.helpers.battle")
local movement = require("movement")
local data = tafl.data.tactics
local field, order, choices, marked = battle.field, battle.order, battle.choices, battle.marked

local WITH_ADD_ON = { ["core.games.tactics.rules"] = "tests/helpers/add_on.lua" }

test("units step straight, as far as their move, and may stay put", function(t)
  local at = field(t, [[
    a.....
    ......
    ......]], { a = "heavy_infantry" })
  t:equal(marked(t, choices(t, at.a)), { "*****.", "****..", "***..." })
end)

test("each movement type pays its own price for terrain", function(t)
  local function stops(class, picture)
    return marked(t, choices(t, field(t, picture, { a = class }).a))[1]
  end
  t:equal(stops("lord", "aFFF"), "***.")
  t:equal(stops("rider", "aFFF"), "***.")
  t:equal(stops("lord", "aP.."), "***.")
  t:equal(stops("rider", "aP"), "*.")
  t:equal(stops("rider", "aGGGG"), "****.")
  t:equal(stops("lord", "a~"), "*.")
  t:equal(stops("barbarian", "a~."), "**.")
  t:equal(stops("barbarian", "aM"), "*.")
  t:equal(stops("pegasus_rider", "aFGP~M#."), "******..")
  t:equal(stops("king", "a."), "*.")
end)

test("a unit passes allies but not enemies, and stops on neither", function(t)
  local at = field(t, "ab.x.", { a = "lord", b = "mage" }, { x = "soldier" })
  t:equal(marked(t, (movement.stops(t, at.a))), { "*.*.." })
end)

test("a confirmed move is final", function(t)
  local at = field(t, "ba.c", { a = "lord", b = "mage" })
  order(t, at.a, "wait", nil, at.c)
  t:equal({ at.a.cell, choices(t) }, { at.c, { at.b } })
end)

test("picking a whole command and looking at it changes nothing", function(t)
  local at = field(t, "a.cx", { a = "lord" }, { x = "soldier" })
  local before, picks = t:digest(), { at.a, at.c, data.orders.attack, at.x }
  t:equal(choices(t, table.unpack(picks)), true)
  t:view("panel", battle.aiming(picks))
  t:view("overlay", battle.aiming(picks))
  t:equal(t:digest(), before)
end)

test("an add-on may change what a step costs, which is rounded down but never below one", function(t)
  local at = field(t, "a.......", { a = "lord" })
  tafl.vars.mud = 1
  t:equal(marked(t, choices(t, at.a)), { "***....." })
  tafl.vars.mud = 0.9
  t:equal(marked(t, choices(t, at.a)), { "******.." })
  tafl.vars.mud = -3
  t:equal(marked(t, choices(t, at.a)), { "******.." })
end, WITH_ADD_ON)

test("an add-on may close a cell", function(t)
  local at = field(t, "a.c.", { a = "lord" })
  tafl.vars.closed = at.c
  t:equal(marked(t, choices(t, at.a)), { "**.." })
end, WITH_ADD_ON)

test("rivals and closed ground stay in the way, whatever an add-on makes of the cost", function(t)
  local at = field(t, ".~.a.x.", { a = "lord" }, { x = "soldier" })
  tafl.vars.mud = -3
  t:equal(marked(t, (movement.stops(t, at.a))), { "..***.." })
end, WITH_ADD_ON)

test("the cost of a walk names an add-on's part in it", function(t)
  local at = field(t, "aFc", { a = "lord" })
  tafl.vars.mud = 1
  t:contains(battle.words(t, "panel", battle.aiming({ at.a }, at.c)), "Steps 5 of 5 | Forest +2, Mud +2, Plain +1")
end, WITH_ADD_ON)
