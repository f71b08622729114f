local maze = require("tests.helpers.maze")
local race = require("race")
local test = require("tafl.testing")
local data = tafl.data.maze_race
local move = data.actions.move

test("Scout stops short of a crack, unless it is protected", function(t)
  local at, thor = maze.race(t, { "thor" }, "#1..ab....g#")
  t.board:set_terrain(at.b, data.terrain.cracked_floor)
  t:equal(t:bot_move(), { move, at.a })
  t:equal(t:bot_move(data.bots.racer), { move, at.b })
  thor:add_status(data.statuses.aegis)
  thor:add_status(data.statuses.tar)
  t:equal(t:bot_move(), { move, at.b })
end)

test("Scout risks a crack that saves it much, unless it is hurt", function(t)
  local at, thor = maze.race(t, { "thor" }, "#1.a,b....g#")
  t.board:set_terrain(at.b, data.terrain.cracked_floor)
  t:equal(t:bot_move(), { move, at.b })
  thor.hp = 1
  t:equal(t:bot_move(), { move, at.a })
end)

test("Scout gives up steps for a reward that it needs, but not for one that it does not", function(t)
  local at, thor = maze.race(t, { "thor" }, "#1.E.a...g#")
  t:equal(t:bot_move(), { move, at.a })
  thor.hp = 1
  t:equal(t:bot_move(), { move, at.E })
end)

test("Scout steps aside to where its power reaches a rival", function(t)
  local at = maze.race(t, { "thor", "athena" }, [[
    #1.......g
    ###.######
    ###a######
    ##########
    ##########
    ###2######]])
  maze.charge(t)
  t:equal(t:bot_move(), { move, at.a })
  t:play("move", at.a)
  t:equal(t:bot_move(), { data.abilities.thunder })
end, { ["maze_race.abilities.thunder.worth"] = 6.0 })

for hero, power in pairs({ hermes = "phase", heracles = "smash" }) do
  test(("Scout walks to the wall where %s saves most"):format(power), function(t)
    local at = maze.race(t, { hero, "athena" }, [[
      ########2
      #1..a#g##
      #.####.##
      #......##
      #########]])
    t.board:light(t.board:cells(), 1)
    maze.charge(t)
    t:equal(t:bot_move(), { move, at.a })
    t:play("move", at.a)
    t:equal(t:bot_move(), { data.abilities[power], hero == "hermes" and at.g or t.board:cell(5, 1) })
  end)
end

test("Scout smashes a rival rather than a wall", function(t)
  local _, _, hermes = maze.race(t, { "heracles", "hermes" }, "#21..g#")
  maze.charge(t)
  t:equal(t:bot_move(), { data.abilities.smash, hermes })
end)

test("a bot aims at the leader of the standings, whatever walls lie in their way", function(t)
  local _, _, walled_in = maze.race(t, { "artemis", "thor", "medusa" }, "#2#h#1....g#3..i#")
  t.board:light(t.board:cells(), 1)
  maze.charge(t)
  t:equal(t:bot_move(), { data.abilities.arrow, walled_in })
end)

test("a bot ignores dark walls, even where nothing keeps it from looking", function(t)
  local at, thor = maze.race(t, { "thor" }, [[
    ###############
    #...1...a...#g#
    #.###########.#
    #.............#
    ###############]])
  t:equal(t:bot_move(), { move, at.a })
  local all_seeing = t:with({ seat = 1, actor = thor, row = data.bots.scout })
  t:equal({ data.bots.scout.script(all_seeing) }, { move, at.a })
end)

test("bots reach their last flag at every player count", function(t)
  for players = 1, 6 do
    t:start({ seed = players, players = players, options = { size = 13 } })
    t:play_bots()
    t:contains(t.world.reason, "reached the goal")
  end
end)

test("Thinker takes a flag that is in reach", function(t)
  local at = maze.race(t, { "thor", "athena" }, "#1...g...z#2......h#")
  maze.add_flags(1, at.z)
  t:equal(t:bot_move("thinker:60"), { move, at.g })
end)

test("a hero who belongs to no seat is never taken for the leader", function(t)
  local at, _, thor = maze.race(t, { "medusa", "thor" }, "#a1.2......h#")
  local stray = t.world:spawn(data.heroes.hermes, at.a)
  maze.charge(t)
  t:equal(race.steps_left(t, stray), math.huge)
  t:equal(t:bot_move(), { data.abilities.gaze, thor })
end)
