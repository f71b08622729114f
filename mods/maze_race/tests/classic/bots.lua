local maze = require("tests.helpers.maze")
local race = require("race")
local test = require("tafl.testing")
local data = tafl.data.maze_race

test("a bot takes the shortest walk, even onto a hidden trap", function(t)
  local at = maze.race(t, { "thor", "athena" }, [[
    ##########
    #2..1.X..#
    ########.#
    #g.......#
    ##########]])
  t.world:at(at.X):hide()
  t:equal(t:bot_move(), { data.actions.move, at.X })
end)

test("a bot tries the dead end that it cannot see into", function(t)
  local at = maze.race(t, { "thor", "athena" }, [[
    ###############
    #...1.a.....#g#
    #.###########.#
    #2............#
    ###############]])
  t:equal(t:bot_move(), { data.actions.move, at.a })
  t.board:light(t.board:cells(), 1)
  t:equal(t:bot_move(), { data.actions.move, t.board:cell(2, 1) })
end)

test("a bot waits rather than step away from its goal", function(t)
  maze.race(t, { "heracles", "athena" }, "#.12.g#")
  t:equal(t:bot_move(), { data.actions.end_turn })
end)

test("a bot aims at the rival who is nearest to winning", function(t)
  local _, _, _, leader = maze.race(t, { "artemis", "thor", "medusa" }, "#1g#2...h#3.i#")
  maze.charge(t)
  t:equal(t:bot_move(), { data.abilities.arrow, leader })
end)

test("a bot keeps Thunder until a rival is in range", function(t)
  local at = maze.race(t, { "thor", "athena" }, "#1.a..2g#")
  maze.charge(t)
  t:equal(t:bot_move(), { data.actions.move, at.a })
  t:play("move", at.a)
  t:equal(t:bot_move(), { data.abilities.thunder })
end)

test("a bot shields whenever it can", function(t)
  maze.race(t, { "athena" }, "#1....g#")
  maze.charge(t)
  t:equal(t:bot_move(), { data.abilities.aegis })
end)

test("a bot phases only to shorten its walk", function(t)
  local at, hermes = maze.race(t, { "hermes" }, [[
    #######
    #1#a.g#
    #.#.###
    #...###
    #######]])
  maze.charge(t)
  t:equal(t:bot_move(), { data.abilities.phase, at.a })
  hermes:place(at.a)
  t:equal(t:bot_move(), { data.actions.move, at.g })
end)

test("bots reach a goal at every player count", function(t)
  for players = 1, 6 do
    t:start({ seed = players, players = players, options = { size = 15 } })
    t:play_bots()
    local winner = t.world.winners[1]
    t:equal(t.world:actor(winner).cell, race.course(winner).goal)
  end
end)
