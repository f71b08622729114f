local test = require("tafl.testing")

local function next_round(t)
  for _ = 1, t.world.seat_count do
    t:play("end_turn")
  end
end

test("heroes begin with full mana, and gain energy only when their turn comes", function(t)
  t:start()
  local first, second = t.world:actor(1), t.world:actor(2)
  t:equal({ first.energy, first.mana }, { 3, 3 })
  t:equal({ second.energy, second.mana }, { 0, 3 })
end)

test("seats play in order, and may share a class", function(t)
  local mage = { class = "mage" }
  t:start({ players = 4, seats = { mage, mage, mage, mage } })
  for _, seat in ipairs({ 2, 3, 4, 1 }) do
    t:play("end_turn")
    t:equal({ t.world.seat, t.world:actor(seat).row.id }, { seat, "mage" })
  end
end)

test("debts are paid off from each turn's gain", function(t)
  t:start()
  local hero = t.world:actor(1)
  hero.energy, hero.mana = -4, -3
  next_round(t)
  t:equal({ hero.energy, hero.mana }, { -1, -2 })
end)

test("energy cannot be saved up", function(t)
  t:start()
  t.world:actor(1).energy = 2
  next_round(t)
  t:equal(t.world:actor(1).energy, 3)
end)

test("a step costs one energy and counts as a cell walked", function(t)
  t:start()
  local at = t:draw("1a.2*")
  t:play("step", at.a)
  local hero = t.world:actor(1)
  t:equal({ hero.cell, hero.energy, hero.walked }, { at.a, 2, 1 })
end)

test("steps into walls, corners and far cells are refused for free", function(t)
  t:start()
  local at = t:draw([[
    1.a
    #b2]])
  for _, cell in ipairs({ t.board:cell(0, 1), at.a, at.b }) do
    t:refused("step", cell)
  end
  t:equal(t.world:actor(1).energy, 3)
end)

test("heroes may share a cell", function(t)
  t:start()
  local at = t:draw("12.*")
  t:play("step", at["2"])
  t:equal(t.world:actor(1).cell, t.world:actor(2).cell)
end)

test("without energy a hero cannot step, but keeps the turn and may use its ability", function(t)
  t:start({ seats = { { class = "traveller" }, {} } })
  local at = t:draw("1abcd2*")
  for _, cell in ipairs({ at.a, at.b, at.c }) do
    t:play("step", cell)
  end
  t:contains(t:refused("step", at.d), "No energy left")
  t:play("refreshing_breeze")
  t:play("step", at.d)
  t:equal(t.world.seat, 1)
end)

test("the first hero into the chamber wins at once", function(t)
  t:start()
  t:draw("1*2")
  t:play("step", t.board:cell(1, 0))
  t:equal(t.world.winners, { 1 })
end)

test("at the round limit the shortest walk wins, and a tie goes to the earlier seat", function(t)
  for picture, winner in pairs({ ["1#*.2\n...##"] = 2, ["2.*.1"] = 1 }) do
    t:start()
    t:draw(picture)
    for _ = 1, 499 do
      next_round(t)
    end
    t:equal(t.world.over, false)
    next_round(t)
    t:equal({ t.world.winners, t.world.round }, { { winner }, 500 })
  end
end)
