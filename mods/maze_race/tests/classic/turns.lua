local maze = require("tests.helpers.maze")
local test = require("tafl.testing")
local data = tafl.data.maze_race

test("seats play in order, and moving does not end the turn", function(t)
  local at = maze.race(t, { "thor", "athena", "medusa" }, "#1a.2.3#")
  t:play("move", at.a)
  for _, seat in ipairs({ 1, 2, 3, 1 }) do
    t:equal(t.world.seat, seat)
    t:play("end_turn")
  end
end)

test("a turn allows one move and one power, in either order", function(t)
  local at = maze.race(t, { "athena", "thor" }, "#1ab.2#")
  maze.charge(t)
  t:play("move", at.a)
  t:contains(t:refused("move", at.b), "already moved")
  t:play("aegis")
  t:equal(t:moves(), { { data.actions.end_turn } })
  maze.charge(t)
  t:play("aegis")
  t:play("move", at.b)
  t:equal(t:moves(), { { data.actions.end_turn } })
end)

test("alone, moving ends the turn", function(t)
  local at = maze.race(t, { "thor" }, "#1ab#")
  t:play("move", at.a)
  t:play("move", at.b)
  t:equal(t.world:player(1).turns, 3)
end)

test("a hero walks up to their speed, past other heroes but not onto them", function(t)
  local at = maze.race(t, { "athena", "thor" }, [[
    #######
    #12ab.#
    ###c###
    #..d..#
    #######]])
  local cells = t.world:targets(data.actions.move)
  table.sort(cells)
  t:equal(cells, { at.a, at.b, at.c })
end)

test("stopping on your own goal wins, and another's goal does nothing", function(t)
  local at = maze.race(t, { "athena", "thor" }, "#1hga.2#")
  for _, cell in ipairs({ at.h, at.a }) do
    t:play("move", cell)
    t:equal(t.world.over, false)
    maze.skip_rounds(t, 1)
  end
  t:play("move", at.g)
  t:equal(t.world.winners, { 1 })
end)

test("a hero wins alone too", function(t)
  local at = maze.race(t, { "thor" }, "#1g#")
  t:play("move", at.g)
  t:equal(t.world.winners, { 1 })
end)

test("a defeated hero restarts afresh, on a shared cell if need be, with their cooldown and map", function(t)
  local at, athena, thor = maze.race(t, { "athena", "thor" }, "#21.aB...z#")
  t:play("move", at.a)
  thor:place(at["1"])
  athena:add_status(data.statuses.winged_boots)
  maze.skip_rounds(t, 1)
  t:play("move", t.board:offset(at.a, 1, 0))
  t:equal({ athena.cell, athena.hp, athena.speed, athena:statuses() }, { at["1"], 5, 3, {} })
  t:equal(t.board:is_lit(at.z, 1), true)
  t:contains(t:refused("move", at.a), "already moved")
  t:contains(t:refused("aegis"), "next turn")
end)

test("a defeat does not give back a used power", function(t)
  local at, artemis, thor = maze.race(t, { "artemis", "thor" }, "#1X.2#")
  maze.charge(t)
  t:play("arrow", thor)
  t:play("move", at.X)
  t:equal(artemis.cell, at["1"])
  t:contains(t:refused("arrow", thor), "4 turns")
end)

test("after the last round the shortest walk wins, and the earlier seat wins a tie", function(t)
  maze.race(t, { "thor", "athena", "medusa" }, "#1..g#2.h#3.i#")
  maze.skip_rounds(t, data.rules.standard.round_limit - 1)
  t:play("end_turn")
  t:play("end_turn")
  t:equal(t.world.over, false)
  t:play("end_turn")
  t:equal(t.world.winners, { 2 })
end)
