local test = require("tafl.testing")
local battle = require("tests.helpers.battle")
local battles = require("battles")
local objectives = require("objectives")
local units = require("units")
local data = tafl.data.tactics

test("every arena mirrors its ground and its armies", function(t)
  for _, arena in ipairs(data.arenas) do
    t:start({ options = { battle = arena } })
    for _, cell in ipairs(t.board:cells()) do
      local x, y = t.board:xy(cell)
      local opposite = t.board:cell(t.board.width - 1 - x, y)
      local unit, twin = units.at(t, cell), units.at(t, opposite)
      t:equal(t.board:terrain(cell), t.board:terrain(opposite))
      t:equal(unit and { unit.row, unit.weapon, 3 - unit.owner }, twin and { twin.row, twin.weapon, twin.owner })
    end
  end
end)

test("a banner scores as its holder's phase begins, and the second seat has a head start", function(t)
  t:start()
  local arena = t.options.battle
  units.of(t, 2)[1]:place(battles.sites(t)[1])
  t:play("end_phase")
  t:equal({ objectives.progress(t, 1), (objectives.progress(t, 2)) }, { 0, arena.head_start + 1 })
  battle.pass_rounds(t, arena.quota - arena.head_start - 1)
  t:equal(t.world.winners, { 2 })
end)

test("the last army standing wins, and after the last round the higher score", function(t)
  t:start()
  for _, unit in ipairs(units.of(t, 2)) do
    battle.fell(t, unit)
  end
  t:equal({ t.world.winners, t:carry() }, { { 1 } })
  t:start()
  battle.pass_rounds(t, t.options.battle.rounds)
  t:equal(t.world.winners, { 2 })
end)

test("the second seat is a player's, and neither side earns experience", function(t)
  local at = battle.field(t, "ax", { a = "lord" }, { x = "lord" })
  battle.order(t, at.a, "attack", at.x)
  t:equal(at.a.experience, 0)
  t:contains(t:log(), "Lord of the Reds")
  t:contains(battle.words(t, "panel", { seat = 2, hover = at.a.cell }), "It can strike the purple cells")
end)

test("bots fight it out", function(t)
  t:start()
  t:play_bots()
  t:contains(battle.words(t, "summary", { seat = 1 }), "Fallen")
end)
