local chase = require("chase")
local lists = require("tafl.lists")
local roads = require("board.roads")
local scenes = require("tests.helpers.scenes")
local star = require("star")
local test = require("tafl.testing")
local track = require("board.track")
local party = tafl.data.party

local WITH_ADD_ON = { ["core.games.party.rules"] = "tests/helpers/add_on.lua" }

local function roll_from(t, tile, ...)
  t.world:actor(1):place(scenes.tile(t, tile))
  t:fix_dice(...)
  t:play("roll")
end

local function offered(t)
  local names = lists.map(t:moves(), function(move)
    return track.name(t, move[2])
  end)
  table.sort(names)
  return names
end

local function bot_stop(t)
  return track.name(t, t:bot_move()[2])
end

test("a player may walk either die or their sum", function(t)
  scenes.start(t)
  roll_from(t, "Main 0", 2, 5)
  t:equal(offered(t), { "Main 2", "Main 5", "Main 7" })
  t:play("choose_stop", scenes.tile(t, "Main 5"))
  t:equal({ scenes.where(t, 1), t.world.mover }, { "Main 5", 2 })
end)

test("a walk may turn off at any junction that it passes", function(t)
  local pawn = scenes.start(t)
  roll_from(t, "Main 28", 4, 4)
  t:equal(offered(t), { "A 2", "A 6", "B 0", "B 4", "C 20", "Main 32", "Main 36" })
  t:play("choose_stop", scenes.tile(t, "C 20"))
  t:equal({ scenes.where(t, 1), pawn.backwards }, { "C 20", true })
end)

test("a move that begins on a junction or on purple has no choice of its first step", function(t)
  for from, stops in pairs({ ["Main 16"] = { "C 0", "C 1" }, ["C 10"] = { "D 3", "D 4" } }) do
    scenes.start(t)
    roll_from(t, from, 1, 1)
    t:equal(offered(t), stops)
  end
end)

test("the chosen way holds after a pause at the star", function(t)
  local pawn = scenes.start(t)
  star.put(t, scenes.tile(t, "Main 15"), 1)
  roll_from(t, "Main 13", 3, 3)
  t:play("choose_stop", scenes.tile(t, "C 2"))
  t:equal({ scenes.where(t, 1), pawn.stars }, { "C 2", party.props.star.worth })
end)

test("a pawn that an add-on moves in the middle of its walk keeps straight on from there", function(t)
  scenes.start(t)
  star.put(t, scenes.tile(t, "Main 15"), 1)
  tafl.vars.buyer_goes_to = scenes.tile(t, "A 0")
  roll_from(t, "Main 13", 3, 3)
  t:play("choose_stop", scenes.tile(t, "C 2"))
  t:equal(scenes.where(t, 1), "A 4")
end, WITH_ADD_ON)

test("distances follow the direction of play, and nothing leads on to the island", function(t)
  local pawn = scenes.start(t)
  pawn:place(scenes.tile(t, "Main 14"))
  local function steps_to(tile)
    return roads.distance(t, pawn, scenes.tile(t, tile)) or "none"
  end
  t:equal({ steps_to("C 1"), steps_to("C 20"), steps_to("Main 13"), steps_to("D 0") }, { 4, 22, 44, "none" })
  t:equal(roads.shortest(t, pawn, scenes.tile(t, "D 0")), nil)
end)

test("the chance of reaching the star is that of the dice", function(t)
  scenes.start(t)
  t:equal({ chase.chance(2), chase.chance(13), chase.chance(nil) }, { 1, 0, 0 })
  t:between(chase.chance(7), 20.99 / 36, 21.01 / 36)
  t:between(chase.chance(11, 3), 0.499, 0.501)
end)

test("the board shows the way to the star, and the panel how far each player is from it", function(t)
  local _, second = scenes.start(t)
  scenes.lay(t, "Main 15", "1")
  second:place(scenes.tile(t, "D 5"))
  star.put(t, scenes.tile(t, "C 0"), 1)
  local line = lists.find(t:view("overlay"), function(item)
    return item.shape == "path"
  end)
  t:equal(line.cells, { scenes.tile(t, "Main 15"), scenes.tile(t, "Main 16"), star.cell() })
  for _, part in ipairs({ "2 steps from the star", "100%", "Cut off" }) do
    t:contains(scenes.words(t, "panel"), part)
  end
end)

test("pointing at a stop tells what comes of it", function(t)
  local pawn = scenes.start(t)
  star.put(t, scenes.tile(t, "Main 6"), 1)
  roll_from(t, "Main 0", 2, 5)
  local function tip(tile)
    return scenes.words(t, "hover", { hover = scenes.tile(t, tile) })
  end
  t:contains(tip("Main 2"), "The star is then 4 steps away")
  t:contains(tip("Main 7"), "You catch the star: 3 stars for 30 coins")
  t:contains(scenes.words(t, "panel"), "This roll reaches it")
  pawn.coins = 25
  t:contains(tip("Main 7"), "too few coins")
  t:contains(scenes.words(t, "panel"), "5 coins short")
end)

test("a bot takes the way to the star, and stops short of it while it cannot pay", function(t)
  local pawn = scenes.start(t)
  star.put(t, scenes.tile(t, "C 2"), 1)
  roll_from(t, "Main 12", 3, 5)
  t:equal(bot_stop(t), "C 3")
  pawn.coins = 0
  t:equal(bot_stop(t), "C 0")
end)

test("with no star to chase, a bot stops on the best tile", function(t)
  scenes.start(t)
  scenes.lay(t, "Main 0", "bbrgbb")
  roll_from(t, "Main 0", 2, 3)
  t:equal(bot_stop(t), "Main 3")
end)
