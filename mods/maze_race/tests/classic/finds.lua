local maze = require("tests.helpers.maze")
local test = require("tafl.testing")
local data = tafl.data.maze_race

test("only the cell that a hero stops on takes effect", function(t)
  local at, athena = maze.race(t, { "athena" }, "#1XHa#")
  t:play("move", at.a)
  t:equal({ athena.cell, athena.hp, #t.world:entities({ row = data.finds }) }, { at.a, 5, 2 })
end)

test("a sprung trap stays as a harmless marker that everyone can see", function(t)
  local at, thor = maze.race(t, { "thor", "athena" }, "#1Da2#")
  local darts = t.world:at(at.D)
  darts:hide()
  for _, cell in ipairs({ at.D, at.a, at.D }) do
    t:play("move", cell)
    maze.skip_rounds(t, 1)
  end
  t:equal({ thor.hp, darts:is_seen_by(2) }, { 5, true })
  t:contains(t:log(), "Player 1 springs Darts")
  t:contains(t:view("overlay"), { entity = darts, color = data.marks.spent.color })
end)

test("Blast deals six damage, and Banishment sends even the toughest back", function(t)
  local at, heracles = maze.race(t, { "heracles" }, "#1BX#")
  t:play("move", at.B)
  t:equal(heracles.hp, 3)
  heracles.hp = 100
  t:play("move", at.X)
  t:equal({ heracles.cell, heracles.hp }, { at["1"], 9 })
end)

for symbol, case in pairs({
  M = { name = "Murk", stat = "vision", value = 2, turns = 4 },
  T = { name = "Tar", stat = "speed", value = 1, turns = 3 },
  L = { name = "Lantern", stat = "vision", value = 6, turns = 4 },
  W = { name = "Winged Boots", stat = "speed", value = 6, turns = 3 },
}) do
  test(("%s changes %s until %d turns later"):format(case.name, case.stat, case.turns), function(t)
    local at, athena = maze.race(t, { "athena", "thor" }, "#1" .. symbol .. "2#")
    t:play("move", at[symbol])
    maze.skip_rounds(t, case.turns - 1)
    t:play("end_turn")
    t:equal(athena[case.stat], case.value)
    t:play("end_turn")
    t:equal(athena[case.stat], athena.row[case.stat])
  end)
end

test("a status gained again lasts longer but is no stronger", function(t)
  local at, athena = maze.race(t, { "athena", "thor" }, "#1WW2#")
  t:play("move", t.board:offset(at.W, -1, 0))
  maze.skip_rounds(t, 1)
  t:play("move", at.W)
  t:equal({ athena.speed, athena:has_status(data.statuses.winged_boots) }, { 6, true, 5 })
end)

test("speed never drops below one", function(t)
  local at, heracles = maze.race(t, { "heracles" }, "#1Ta#")
  t:play("move", at.T)
  t:equal(heracles.speed, 1)
  t:play("move", at.a)
end)

test("a Heart raises health above base, and vanishes", function(t)
  local at, thor = maze.race(t, { "thor" }, "#1H#")
  t:play("move", at.H)
  t:equal({ thor.hp, t.world:entities({ row = data.rewards }) }, { 10, {} })
end)

test("an Elixir heals up to base and removes only Murk and Tar", function(t)
  local at, thor = maze.race(t, { "thor" }, "#1E#")
  thor.hp = 1
  for _, status in ipairs({ "murk", "tar", "lantern" }) do
    thor:add_status(data.statuses[status])
  end
  t:play("move", at.E)
  t:equal({ thor.hp, thor:statuses() }, { 7, { data.statuses.lantern } })
end)

test("an Elixir does not lower health that is above base", function(t)
  local at, thor = maze.race(t, { "thor" }, "#1E#")
  thor.hp = 10
  t:play("move", at.E)
  t:equal(thor.hp, 10)
end)

test("a trap that an add-on cancels does no harm, and stays hidden and armed", function(t)
  local at, thor = maze.race(t, { "thor" }, "#1D#")
  local darts = t.world:at(at.D)
  darts:hide()
  tafl.vars.jammed = darts
  t:play("move", at.D)
  t:equal({ thor.cell, thor.hp, darts.spent, darts:is_seen_by(1) }, { at.D, 7, false, false })
end, { ["core.games.maze_race.rules"] = "tests/helpers/add_on.lua" })

test("only a hero sets off a find", function(t)
  local at = maze.race(t, { "thor" }, "#1DH#")
  local darts, heart = t.world:at(at.D), t.world:at(at.H)
  heart:place(at.D)
  t:settle()
  t:equal({ darts.spent, heart.spent }, { false, false })
end)
