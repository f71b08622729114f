local contest = require("contest")
local scenes = require("tests.helpers.scenes")
local star = require("star")
local test = require("tafl.testing")
local party = tafl.data.party
local streak = party.streak_games.lucky_streak

-- In the second round, with the second seat on Main 5 and this many stars each.
local function face_off(t, first_stars, second_stars)
  local first, second = scenes.start(t, 3)
  scenes.next_round(t)
  star.put(t, scenes.tile(t, "D 5"), 2)
  second:place(scenes.tile(t, "Main 5"))
  first.stars, second.stars = first_stars, second_stars
  return first, second
end

local function fight(t, ...)
  scenes.roll(t, 5, streak)
  scenes.proceed(t)
  scenes.streak(t, ...)
end

test("a leader who loses a duel hands over two stars and goes back three tiles", function(t)
  local first, second = face_off(t, 0, 5)
  fight(t, 6, 2)
  t:contains(scenes.words(t, "notice"), "1. Player 1\n6 points\n+2 stars\n2. Player 2\n2 points\n−2 stars")
  scenes.proceed(t)
  t:equal({ first.stars, second.stars, scenes.where(t, 2) }, { 2, 3, "Main 2" })
end)

test("a player who is behind or level risks only coins", function(t)
  for _, stars in ipairs({ 3, 5 }) do
    local first, second = face_off(t, stars, 5)
    fight(t, 2, 6)
    scenes.proceed(t)
    t:equal({ first.stars, first.coins, second.coins }, { stars, 10, 50 })
  end
end)

test("a duel shows its stakes and rules, and waits for the two duellists only", function(t)
  face_off(t, 0, 1)
  scenes.roll(t, 5, streak)
  local words = scenes.words(t, "notice")
  t:contains(words, tafl.describe(streak))
  t:contains(words, "Player 1\nTo win: 1 stars\nTo lose: 20 coins and 3 steps")
  t:play("ready")
  t:equal(contest.is_running(), false)
  t:play("ready")
  t:contains(scenes.words(t, "panel", { seat = 2 }), "To win: 20 coins")
end)

test("pointing at a rival's tile shows the stakes as they will be, after the star is bought", function(t)
  face_off(t, 0, 2)
  t:fix_dice(2, 3)
  local request = { hover = scenes.tile(t, "Main 5") }
  t:play("roll")
  t:contains(scenes.words(t, "hover", request), "To win: 2 stars")
  face_off(t, 0, 2)
  star.put(t, scenes.tile(t, "Main 4"), 2)
  t:fix_dice(2, 3)
  t:play("roll")
  t:contains(scenes.words(t, "hover", { hover = scenes.tile(t, "Main 5") }), "To lose: 2 stars")
end)

test("the results of a level duel say that a coin decided", function(t)
  face_off(t, 0, 0)
  fight(t, 0, 0)
  t:contains(scenes.words(t, "notice"), "a coin decides")
end)

test("the duel card shows its stake too", function(t)
  local first, second = scenes.start(t)
  scenes.event(t, first, "duel", first, second, streak)
  t:contains(scenes.words(t, "notice"), "To win: 40 coins\nTo lose: 30 coins")
  scenes.proceed(t)
  scenes.streak(t, 5, 0)
  scenes.proceed(t)
  t:equal({ first.coins, second.coins }, { 70, 0 })
end)

test("a bot seeks a duel with the leader, and avoids one when it leads", function(t)
  for own_stars, is_sought in pairs({ [0] = true, [9] = false }) do
    local _, second = face_off(t, own_stars, 5)
    t:fix_dice(2, 3)
    t:play("roll")
    t:equal(t:bot_move()[2] == second.cell, is_sought)
  end
end)
