local deck = require("deck")
local scenes = require("tests.helpers.scenes")
local star = require("star")
local test = require("tafl.testing")
local party = tafl.data.party

test("yellow draws the top card of a deck of 57", function(t)
  local pawn = scenes.start(t)
  scenes.lay(t, "Main 0", "1by")
  scenes.roll(t, 2)
  t:equal({ #tafl.vars.deck, tafl.vars.last_event.entity }, { 56, pawn })
end)

test("an empty deck is built again", function(t)
  local pawn = scenes.start(t)
  tafl.vars.deck = { party.events.five_stars }
  deck.draw(t, pawn)
  t:settle()
  t:equal({ pawn.stars, #tafl.vars.deck }, { 5, 0 })
  deck.draw(t, pawn)
  t:equal(#tafl.vars.deck, 56)
end)

test("a teleport faces forwards, and sets off no tile, star or duel", function(t)
  local first, second = scenes.start(t)
  scenes.next_round(t)
  scenes.lay(t, "C 4", "g")
  second:place(scenes.tile(t, "C 4"))
  star.put(t, second.cell, 2)
  first.backwards = true
  scenes.event(t, first, "teleport", tafl.vars.spans.c, 4)
  t:equal({ scenes.where(t, 1), first.backwards, first.coins, first.stars }, { "C 4", false, 30, 0 })
  t:equal(t:moves(), { { party.actions.roll } })
end)

test("swapped pawns exchange tiles and directions", function(t)
  local first, second = scenes.start(t)
  scenes.lay(t, "C 4", "g")
  second:place(scenes.tile(t, "C 4"))
  second.backwards = true
  scenes.event(t, first, "swap_places")
  t:equal({ scenes.where(t, 1), first.backwards, first.coins }, { "C 4", true, 30 })
  t:equal({ scenes.where(t, 2), second.backwards }, { "Main 0", false })
end)

test("a thief chooses a rival, and takes no more than they have", function(t)
  local first, second, third = scenes.start(t, 3)
  third.coins = 7
  scenes.event(t, first, "steal_coins", 20)
  t:play("rob", second)
  scenes.event(t, first, "steal_coins", 20)
  t:play("rob", third)
  t:equal({ first.coins, second.coins, third.coins }, { 57, 10, 0 })
end)

test("a bot robs the richest rival", function(t)
  local first, _, third = scenes.start(t, 4)
  first.coins, third.coins = 99, 31
  scenes.event(t, first, "steal_coins")
  t:equal(t:bot_move(), { party.actions.rob, third })
end)

test("the duel event sets two random players against each other for 50 coins", function(t)
  local first, second, third = scenes.start(t, 3)
  scenes.event(t, first, "duel", third, second, party.streak_games.lucky_streak)
  scenes.streak(t, 2, 6)
  t:equal({ first.coins, second.coins, third.coins }, { 30, 0, 80 })
end)

test("given coins are split evenly, and the giver keeps the remainder", function(t)
  local first, second, _, fourth = scenes.start(t, 4)
  scenes.event(t, first, "give_coins", 20)
  t:equal({ first.coins, second.coins, fourth.coins }, { 12, 36, 36 })
  first.coins = 7
  scenes.event(t, first, "give_coins", 20)
  t:equal({ first.coins, second.coins, fourth.coins }, { 1, 38, 38 })
end)

test("a lost star goes to a rival, if there is one to lose", function(t)
  local first, second = scenes.start(t)
  first.stars = 1
  for _ = 1, 2 do
    scenes.event(t, first, "lose_a_star")
    t:equal({ first.stars, second.stars }, { 0, 1 })
  end
end)

test("a star is stolen from a rival who has one", function(t)
  local first, _, third = scenes.start(t, 4)
  third.stars = 1
  for _ = 1, 2 do
    scenes.event(t, first, "steal_a_star")
    t:equal({ first.stars, third.stars }, { 1, 0 })
  end
end)

test("two cards simply give stars", function(t)
  local pawn = scenes.start(t)
  scenes.event(t, pawn, "two_stars")
  t:equal(pawn.stars, 2)
  scenes.event(t, pawn, "five_stars")
  t:equal(pawn.stars, 7)
end)

test("an event's least sum may not be above its greatest", function(t)
  local check = require("checks.event")
  t:equal(check({ min_coins = 5, max_coins = 5 }), nil)
  t:equal({ check({ min_coins = 6, max_coins = 5 }) }, { "`min_coins` is above `max_coins`", "min_coins" })
end)
