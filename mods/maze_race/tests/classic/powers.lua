local maze = require("tests.helpers.maze")
local test = require("tafl.testing")
local data = tafl.data.maze_race

test("a power starts as if used on turn one, and is ready again after its cooldown", function(t)
  maze.race(t, { "thor", "athena" }, "#1....2#")
  for _ = 1, 2 do
    t:contains(t:refused("thunder"), "Ready in 3 turns")
    maze.skip_rounds(t, 2)
    t:contains(t:refused("thunder"), "Ready next turn")
    maze.skip_rounds(t, 1)
    t:play("thunder")
  end
end)

test("Thunder hits every rival in a square, through walls, and spares Thor", function(t)
  local _, thor, near, far = maze.race(t, { "thor", "hermes", "medusa" }, [[
    #######
    #1#..3#
    #######
    #.#...#
    #.#.2.#]])
  maze.charge(t)
  t:play("thunder")
  t:equal({ thor.hp, near.hp, far.hp }, { 7, 3, 6 })
  far:place(t.board:cell(4, 1))
  maze.charge(t)
  t:play("thunder")
  t:equal(far.hp, 2)
  t:contains(t:log(), "Player 2 falls")
end)

test("Aegis stops traps and rivals until Athena's next turn begins", function(t)
  local at, athena = maze.race(t, { "athena", "heracles" }, "#1.X2#")
  maze.charge(t)
  t:play("aegis")
  t:play("move", at.X)
  t:play("end_turn")
  t:play("smash", athena)
  t:equal({ athena.cell, athena.hp }, { at.X, 5 })
  t:play("end_turn")
  t:play("end_turn")
  t:play("smash", athena)
  t:equal(athena.cell, at["1"])
end)

test("Gaze takes away exactly a rival's next turn, at any distance", function(t)
  local at, _, athena = maze.race(t, { "medusa", "athena" }, "#1#........a2#")
  maze.charge(t)
  t:play("gaze", athena)
  t:play("end_turn")
  t:equal(t:moves(), { { data.actions.end_turn } })
  t:contains(t:refused("move", at.a), "Paralysed")
  t:contains(t:refused("aegis"), "Paralysed")
  maze.skip_rounds(t, 1)
  t:play("move", at.a)
  t:play("aegis")
end)

test("Phase crosses a single wall to a free cell, and leaves the move", function(t)
  local at, hermes = maze.race(t, { "hermes", "thor" }, [[
    ####2####
    #########
    #.##1#ab#
    ####.####
    ####.####]])
  maze.charge(t)
  t:equal(t.world:targets(data.abilities.phase), { at.a })
  t:play("phase", at.a)
  t:play("move", at.b)
  t:equal(hermes.cell, at.b)
end)

test("the cell that Phase lands on takes effect", function(t)
  local at, hermes = maze.race(t, { "hermes" }, "#1#D#g#")
  maze.charge(t)
  t:play("phase", at.D)
  t:equal(hermes.hp, 5)
  maze.charge(t)
  t:play("phase", at.g)
  t:equal(t.world.winners, { 1 })
end)

test("Arrow hits one rival at any distance, and never Artemis", function(t)
  local _, artemis, thor, medusa = maze.race(t, { "artemis", "thor", "medusa" }, "#1#..........23#")
  maze.charge(t)
  t:refused("arrow", artemis)
  t:play("arrow", thor)
  t:equal({ thor.hp, medusa.hp }, { 4, 6 })
end)

test("Smash needs a rival in range, and a refusal costs nothing", function(t)
  local at, _, thor = maze.race(t, { "heracles", "thor" }, [[
    #####
    #1a##
    ###b2]])
  thor:place(at.b)
  maze.charge(t)
  t:contains(t:refused("smash", thor), "No rival is in range")
  t:play("move", at.a)
  t:play("smash", thor)
  t:equal(thor.cell, at["2"])
end)

test("Thunder reaches as far as its range says", function(t)
  local _, _, athena = maze.race(t, { "thor", "athena" }, "#1....2#")
  maze.charge(t)
  t:play("thunder")
  t:equal(athena.hp, 1)
end, { ["maze_race.abilities.thunder.range"] = 5 })
