local deal = require("tests.helpers.deal")
local lists = require("tafl.lists")
local matching = require("matching")
local piles = require("piles")
local test = require("tafl.testing")

local data = tafl.data.crazy_eights

local function hand_sizes()
  return lists.map(tafl.vars.hands, function(hand) return #hand end)
end

local function rows_in(pile)
  return lists.map(pile:cards(), function(card) return card.row end)
end

test("a card follows the suit or the rank, and only a stuck player draws", function(t)
  local hand = { "nine_of_clubs", "five_of_hearts", "king_of_spades" }
  local cards = deal(t, "five_of_clubs", { hand, { "ace_of_spades" } })
  t:equal(t.world:targets("play"), { cards.nine_of_clubs, cards.five_of_hearts })
  t:equal(t:refused("play", cards.king_of_spades), "Needs Clubs or another 5")
  t:equal(t:refused("draw"), "You have a card to play")
  t:play("play", cards.five_of_hearts)
  t:play("draw")
  t:equal(hand_sizes(), { 2, 2 })
  t:equal(t.world.mover, 1)
end)

test("an eight goes on anything and names the suit", function(t)
  local hands = { { "eight_of_hearts", "ace_of_clubs" }, { "ace_of_hearts", "ace_of_spades" } }
  local cards = deal(t, "five_of_clubs", hands)
  t:play("play", cards.eight_of_hearts)
  t:equal(t.world.mover, 1)
  t:play("name_suit", data.suits.spades)
  t:equal(t.world:targets("play"), { cards.ace_of_spades })
end)

test("a two makes the next player draw, and a queen skips one", function(t)
  local hands = { { "two_of_clubs", "ace_of_clubs" }, { "queen_of_clubs" }, { "ace_of_spades" } }
  local cards = deal(t, "five_of_clubs", hands)
  t:play("play", cards.two_of_clubs)
  t:equal(hand_sizes(), { 1, 3, 1 })
  t:play("play", cards.queen_of_clubs)
  t:equal(t.world.mover, 1)
end)

test("an empty draw pile is made anew from all discards but the top one", function(t)
  local cards = deal(t, "five_of_clubs", { { "ace_of_hearts" }, { "ace_of_spades" } })
  local vars = tafl.vars
  vars.discards:put(vars.deck:cards(), 1)
  t:play("draw")
  t:equal(vars.discards:cards(), { cards.five_of_clubs })
  t:equal(piles.left_to_draw(), #data.cards - 4)
  t:contains(t:log(), "shuffled into the draw pile")
end)

test("with nothing left to draw, the turn passes", function(t)
  deal(t, "five_of_clubs", { { "ace_of_hearts" }, { "ace_of_spades" } })
  piles.hand(2):put(tafl.vars.deck:cards())
  t:play("draw")
  t:contains(t:log(), "Nothing is left for Player 1 to draw")
  t:equal(t.world.mover, 2)
end)

test("a hand is sorted by suit, and then by rank", function(t)
  local cards = deal(t, "five_of_clubs", { { "ace_of_spades", "two_of_hearts" }, { "six_of_spades" } })
  tafl.vars.deck:put(cards.ace_of_hearts)
  t:play("draw")
  t:equal(piles.hand(1):cards(), { cards.ace_of_hearts, cards.two_of_hearts, cards.ace_of_spades })
end)

test("an add-on may name a card by its row", function(t)
  deal(t, "five_of_clubs", { { "ace_of_hearts" }, { "ace_of_spades" } })
  local rows = data.cards
  piles.set_hand(1, { rows.six_of_hearts, rows.six_of_clubs })
  piles.discard(1, rows.six_of_hearts)
  t:equal({ piles.top(), rows_in(piles.hand(1)) }, { rows.six_of_hearts, { rows.six_of_clubs } })
  t:equal(matching.refusal(rows.ace_of_clubs), "Needs Hearts or another 6")
  piles.deal_unseen(t, 1)
  t:equal({ rows_in(piles.hand(1)), #piles.hand(2), piles.left_to_draw() }, { { rows.six_of_clubs }, 1, #rows - 4 })
end)

test("the last card wins at once", function(t)
  local cards = deal(t, "five_of_clubs", { { "eight_of_hearts" }, { "ace_of_spades" } })
  t:play("play", cards.eight_of_hearts)
  t:equal(t.world.winners, { 1 })
end)

test("after the last round the smallest hand wins", function(t)
  local cards = deal(t, "five_of_clubs", { { "ace_of_hearts" }, { "six_of_clubs", "ace_of_spades" } })
  t:play("draw")
  t:play("play", cards.six_of_clubs)
  t:equal(t.world.winners, { 2 })
end, { ["crazy_eights.rules.standard.last_round"] = 1 })

test("the bot saves its eight, and names its longest suit", function(t)
  local hand = { "eight_of_clubs", "ace_of_spades", "six_of_spades", "six_of_clubs" }
  local cards = deal(t, "five_of_clubs", { hand, { "ace_of_hearts" } })
  t:equal(t:bot_move()[2], cards.six_of_clubs)
  t:play("play", cards.eight_of_clubs)
  t:equal(t:bot_move()[2], data.suits.spades)
end)
