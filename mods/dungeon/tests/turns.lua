local race = require("tests.helpers.race")
local test = require("tafl.testing")
local data = tafl.data.dungeon

test("a turn with nothing left to do ends itself", function(t)
  race.start(t, "traveller", "1....2*").mana = 0
  race.step_right(t, 2)
  t:equal(t.world.seat, 1)
  race.step_right(t)
  t:equal(t.world.seat, 2)
end)

test("a turn waits while the ability can be used", function(t)
  race.start(t, "traveller", "1....2*")
  race.step_right(t, 3)
  t:equal(t.world.seat, 1)
end)

test("a turn that only pays off a debt passes by itself", function(t)
  race.start(t, "traveller", "1....2*")
  local rival = t.world:actor(2)
  rival.energy, rival.mana = -6, 0
  t:play("end_turn")
  t:equal({ t.world.seat, t.world.round }, { 1, 2 })
  t:contains(t:log(), "out of breath")
end)

test("later seats get their head start in the first round only", function(t)
  t:start({ players = 4, seats = { { class = "mage" }, { class = "mage" }, { class = "mage" }, { class = "mage" } } })
  local start = data.starts.four
  for seat = 1, 4 do
    local hero = t.world:actor(seat)
    t:equal({ hero.energy, hero.mana }, { 3 + start.extra_energy[seat], 4 + (start.extra_mana[seat] or 0) })
    t:play("end_turn")
  end
  t.world:actor(2).energy = 0
  t:play("end_turn")
  t:equal(t.world:actor(2).energy, 3)
end)

test("one click walks as far as the energy reaches, and no further", function(t)
  local _, at = race.start(t, "mage", "1abcd2*")
  local step = data.actions.step
  t:equal(t:shortcut({ step }, at.c), { { step, at.a }, { step, at.b }, { step, at.c } })
  t:equal(t:shortcut({ step }, at.d), {})
end)

test("of two equal ways, a click takes the one that looks safer", function(t)
  for _, picture in ipairs({ "1%#\nab2\n##*", "1a#\n%b2\n##*" }) do
    local _, at = race.start(t, "mage", picture)
    t:equal(t:shortcut({ data.actions.step }, at.b)[1][2], at.a)
  end
end)

test("the record is the winner's number of rounds", function(t)
  race.start(t, "mage", "1*2")
  race.step_right(t)
  local result = data.records.fastest_win.result
  t:equal({ t:as(1, result) or false, t:as(2, result) or false }, { 1, false })
end)
