local test = require("tafl.testing")
local battle = require("tests.helpers.battle")
local behaviours = require("behaviours")
local data = tafl.data.tactics
local field = battle.field

local function behave(behaviour, ...)
  for _, unit in ipairs({ ... }) do
    tafl.vars_of(unit).behaviour = data.behaviours[behaviour]
  end
end

local function enemy_phase(t)
  t:play("end_phase")
  while t.world.mover == 2 do
    t:play_bots(1)
  end
end

local function column(t, unit)
  return (t.board:xy(unit.cell))
end

test("a guard strikes only from its cell, as its card says", function(t)
  local at = field(t, "a.x", { a = "lord" }, { x = "soldier" })
  behave("guard", at.x)
  enemy_phase(t)
  t:equal(column(t, at.x), 2)
  t:contains(battle.words(t, "panel", { hover = at.x.cell }), "On guard: Never leaves")
end)

test("a fight rouses the whole squad on watch, and no other", function(t)
  local at = field(t, "ax.......yz", { a = "lord" }, { x = "archer", y = "soldier", z = "soldier" })
  behave("watch", at.x, at.y, at.z)
  tafl.vars_of(at.z).squad = "other"
  battle.order(t, at.a, "attack", at.x)
  t:equal({ behaviours.of(at.y), behaviours.of(at.z) }, { data.behaviours.advance, data.behaviours.watch })
end)

test("a squad advances at the pace of its slowest", function(t)
  local at = field(t, "a.............x\n..............y", { a = "lord" }, { x = "rider", y = "heavy_infantry" })
  local from = at.x.cell
  behave("advance", at.x, at.y)
  enemy_phase(t)
  t:equal({ t.board:span(from, at.x.cell), column(t, at.x) }, { at.y.move, 10 })
end)

test("a unit far ahead of its squad waits for it", function(t)
  local at = field(t, "a.......x.............y", { a = "lord" }, { x = "soldier", y = "soldier" })
  behave("advance", at.x, at.y)
  enemy_phase(t)
  t:equal({ column(t, at.x), column(t, at.y) }, { 8, 17 })
end)

test("a hunter runs at the weakest, though another is nearer", function(t)
  local at = field(t, "a.......x..........b", { a = "lord", b = "cleric" }, { x = "soldier" })
  behave("hunt", at.x)
  enemy_phase(t)
  t:equal(column(t, at.x), 13)
end)

test("the marshal attacks from where no other enemy can reach it", function(t)
  local at = field(t, "c.x...y\na......", { a = "archer" }, { x = "cleric", y = "heavy_infantry" })
  t:equal(t:bot_move(data.bots.marshal), { data.actions.command, at.a, at.c, data.orders.attack, at.x })
end)

test("the marshal keeps a badly wounded unit out of reach", function(t)
  local at = field(t, "..a......x", { a = "lord" }, { x = "soldier" })
  at.a.hp = 3
  t:equal(t:bot_move(data.bots.marshal), { data.actions.end_phase })
end)
