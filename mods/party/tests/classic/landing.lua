local contest = require("contest")
local lists = require("tafl.lists")
local movement = require("movement")
local scenes = require("tests.helpers.scenes")
local stakes = require("stakes")
local star = require("star")
local test = require("tafl.testing")
local party = tafl.data.party
local streak = party.streak_games.lucky_streak

local WITH_ADD_ON = { ["core.games.party.rules"] = "tests/helpers/add_on.lua" }

local function second_round(t, count)
  local pawns = { scenes.start(t, count) }
  scenes.next_round(t)
  star.put(t, scenes.tile(t, "D 5"), 2)
  return table.unpack(pawns)
end

test("only the last tile of a walk takes effect", function(t)
  local pawn = scenes.start(t)
  scenes.lay(t, "Main 0", "1ryg")
  scenes.roll(t, 3)
  t:equal(pawn.coins, 60)
  t:contains(t:log(), "lands on Main 3 (Green)")
end)

test("red costs 15 coins, but never more than one has", function(t)
  local first, second = scenes.start(t)
  scenes.lay(t, "Main 0", "bbrr")
  second.coins = 4
  scenes.roll(t, 2)
  scenes.roll(t, 3)
  t:equal({ first.coins, second.coins }, { 15, 0 })
end)

test("pawns share a tile peacefully in the first round", function(t)
  local _, second = scenes.start(t, 3)
  scenes.lay(t, "Main 0", "bbg")
  scenes.roll(t, 2)
  scenes.roll(t, 2)
  t:equal({ second.coins, t.world.mover }, { 60, 3 })
end)

test("later, an occupied tile means a duel instead of its effect, and the loser steps back", function(t)
  local first, second = second_round(t)
  scenes.lay(t, "Main 0", "1bbg")
  second:place(scenes.tile(t, "Main 3"))
  scenes.roll(t, 3, streak)
  scenes.streak(t, 5, 2)
  t:equal({ scenes.where(t, 1), scenes.where(t, 2), first.coins }, { "Main 3", "Main 2", 30 })
end)

test("being pushed back sets off no tile, star or duel", function(t)
  local first, _, third = second_round(t, 3)
  scenes.lay(t, "Main 0", "1bg2")
  third:place(scenes.tile(t, "Main 2"))
  scenes.roll(t, 3, streak)
  star.put(t, third.cell, 2)
  scenes.streak(t, 2, 5)
  t:equal({ scenes.where(t, 1), first.coins, first.stars, contest.is_running() }, { "Main 2", 30, 0, false })
end)

test("the mover duels the occupants in seat order until it loses", function(t)
  local _, second, third, fourth = second_round(t, 4)
  scenes.lay(t, "Main 0", "1bb2")
  third:place(second.cell)
  fourth:place(second.cell)
  scenes.roll(t, 3, streak)
  t:equal(contest.latest().seats, { 1, 2 })
  t:fix_dice(5, streak)
  t:play("press_luck")
  scenes.streak(t, 0, 0)
  t:equal(contest.latest().seats, { 1, 3 })
  scenes.streak(t, 2, 5)
  t:equal({ scenes.where(t, 1), scenes.where(t, 2), scenes.where(t, 4) }, { "Main 2", "Main 2", "Main 3" })
  t:equal({ contest.is_running(), t.world.seat }, { false, 2 })
end)

-- Where the second seat ends up after losing a duel on `tile`.
local function pushed_from(t, tile, backwards, mover_from, mover_backwards)
  local first, second = second_round(t)
  first:place(scenes.tile(t, mover_from))
  second:place(scenes.tile(t, tile))
  first.backwards, second.backwards = mover_backwards or false, backwards
  t:fix_dice(streak)
  movement.move(t, first, 1)
  t:settle()
  scenes.streak(t, 5, 2)
  return { scenes.where(t, 2), second.backwards or nil }
end

test("back is against the loser's direction, and out of a branch onto its junction", function(t)
  t:equal(pushed_from(t, "C 5", true, "C 4"), { "C 6", true })
  t:equal(pushed_from(t, "A 0", false, "Main 29"), { "Main 29" })
  t:equal(pushed_from(t, "C 20", true, "C 19"), { "Main 35" })
  t:equal(pushed_from(t, "Main 0", false, "Main 44"), { "Main 44" })
  t:equal(pushed_from(t, "Main 38", false, "A 14"), { "Main 37" })
end)

test("a coin settles a level duel", function(t)
  for winner = 1, 2 do
    second_round(t)
    scenes.lay(t, "Main 0", "1bb2")
    scenes.roll(t, 3, streak, winner)
    scenes.streak(t, 0, 0)
    t:equal({ scenes.where(t, winner), scenes.where(t, 3 - winner) }, { "Main 3", "Main 2" })
  end
end)

test("duels use only the minigames meant for them", function(t)
  local games = contest.games("duel")
  t:contains(games, party.throw_games.rock_paper_scissors)
  t:equal(lists.index_of(games, party.pair_games.pairs), nil)
end)

test("a tile whose effect an add-on cancels gives nothing", function(t)
  local pawn = scenes.start(t)
  scenes.lay(t, "Main 0", "1bg")
  tafl.vars.cancelled = "tile"
  scenes.roll(t, 2)
  t:equal({ scenes.where(t, 1), pawn.coins }, { "Main 2", 30 })
end, WITH_ADD_ON)

test("a pawn whose walk an add-on cancels lands nowhere, and its turn ends", function(t)
  local pawn = scenes.start(t)
  scenes.lay(t, "Main 0", "gbg")
  tafl.vars.cancelled = "walk"
  scenes.roll(t, 2)
  t:equal({ scenes.where(t, 1), pawn.coins, t.world.mover }, { "Main 0", 30, 2 })
end, WITH_ADD_ON)

test("a loser whose push an add-on cancels stays on the tile", function(t)
  second_round(t)
  scenes.lay(t, "Main 0", "1bb2")
  tafl.vars.cancelled = "push"
  scenes.roll(t, 3, streak)
  scenes.streak(t, 5, 2)
  t:equal({ scenes.where(t, 1), scenes.where(t, 2) }, { "Main 3", "Main 3" })
  t:equal(t:log():find("pushed back"), nil)
end, WITH_ADD_ON)

test("a duel on a tile has nothing at stake but the tile", function(t)
  local first, second = second_round(t)
  first.stars = 3
  t:equal({ stakes.risked(first, second).amount, stakes.on_tile(first, second) }, { 0 })
end)
