local deal = require("tests.helpers.deal")
local piles = require("piles")
local test = require("tafl.testing")

local data = tafl.data.crazy_eights
local cards = data.cards

test("a card follows the suit or the rank, and only a stuck player draws", function(t)
  deal(t, "five_of_clubs", { { "nine_of_clubs", "five_of_hearts", "king_of_spades" }, { "ace_of_spades" } })
  t:equal(t.world:targets("play"), { cards.nine_of_clubs, cards.five_of_hearts })
  t:equal(t:refused("play", cards.king_of_spades), "Needs Clubs or another 5")
  t:equal(t:refused("draw"), "You have a card to play")
  t:play("play", cards.five_of_hearts)
  t:play("draw")
  t:equal(tafl.vars.hand_sizes, { 2, 2 })
  t:equal(t.world.mover, 1)
end)

test("an eight goes on anything and names the suit", function(t)
  deal(t, "five_of_clubs", { { "eight_of_hearts", "ace_of_clubs" }, { "ace_of_hearts", "ace_of_spades" } })
  t:play("play", cards.eight_of_hearts)
  t:equal(t.world.mover, 1)
  t:play("name_suit", data.suits.spades)
  t:equal(t.world:targets("play"), { cards.ace_of_spades })
end)

test("a two makes the next player draw, and a queen skips one", function(t)
  deal(t, "five_of_clubs", { { "two_of_clubs", "ace_of_clubs" }, { "queen_of_clubs" }, { "ace_of_spades" } })
  t:play("play", cards.two_of_clubs)
  t:equal(tafl.vars.hand_sizes, { 1, 3, 1 })
  t:play("play", cards.queen_of_clubs)
  t:equal(t.world.mover, 1)
end)

test("an empty draw pile is made anew from all discards but the top one", function(t)
  deal(t, "five_of_clubs", { { "ace_of_hearts" }, { "ace_of_spades" } })
  local vars = tafl.vars
  table.insert(vars.draw_pile, piles.top())
  vars.discards, vars.draw_pile = vars.draw_pile, {}
  t:play("draw")
  t:equal(vars.discards, { cards.five_of_clubs })
  t:equal(#vars.draw_pile, #cards - 4)
  t:equal(piles.left_to_draw(), #vars.draw_pile)
end)

test("the last card wins at once", function(t)
  deal(t, "five_of_clubs", { { "eight_of_hearts" }, { "ace_of_spades" } })
  t:play("play", cards.eight_of_hearts)
  t:equal(t.world.winners, { 1 })
end)

test("after the last round the smallest hand wins", function(t)
  deal(t, "five_of_clubs", { { "ace_of_hearts" }, { "six_of_clubs", "ace_of_spades" } })
  t:play("draw")
  t:play("play", cards.six_of_clubs)
  t:equal(t.world.winners, { 2 })
end, { ["crazy_eights.rules.standard.last_round"] = 1 })

test("the bot saves its eight, and names its longest suit", function(t)
  local hand = { "eight_of_clubs", "ace_of_spades", "six_of_spades", "six_of_clubs" }
  deal(t, "five_of_clubs", { hand, { "ace_of_hearts" } })
  t:equal(t:bot_move()[2], cards.six_of_clubs)
  t:play("play", cards.eight_of_clubs)
  t:equal(t:bot_move()[2], data.suits.spades)
end)
