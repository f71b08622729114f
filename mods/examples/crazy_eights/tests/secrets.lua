local deal = require("tests.helpers.deal")
local lists = require("tafl.lists")
local piles = require("piles")
local test = require("tafl.testing")

local cards = tafl.data.crazy_eights.cards

test("a seat reads its own hand, but no rival's and not the draw pile", function(t)
  t:start({ players = 3 })
  local readable = t:as(2, function()
    local vars = tafl.vars
    return { first = vars.hands[1], own = #vars.hands[2], third = vars.hands[3], draw_pile = vars.draw_pile }
  end)
  t:equal(readable, { own = tafl.vars.hand_sizes[2] })
end)

test("the screen shows the top card and the viewer's hand", function(t)
  deal(t, "five_of_clubs", { { "king_of_clubs" }, { "ace_of_spades" } })
  local titles = lists.map(t:view("notice", { seat = 2 }), function(item) return item.card end)
  t:equal(titles, { cards.five_of_clubs.rank, cards.ace_of_spades.rank })
end)

test("only whoever draws a card reads its name in the log", function(t)
  deal(t, "five_of_clubs", { { "ace_of_hearts" }, { "ace_of_spades" } })
  t:log()
  piles.draw(t, 1, 1)
  t:equal(t:log(1), "Player 1 draws the King of Spades")
  piles.draw(t, 1, 1)
  t:equal(t:log(2), "Player 1 draws a card")
end)

test("a redeal needs no secret, and keeps what the seat knows", function(t)
  deal(t, "five_of_clubs", { { "ace_of_hearts" }, { "ace_of_spades", "six_of_clubs" } })
  local vars = tafl.vars
  local real = { table.unpack(vars.hands[2]) }
  t:redeal(1)
  t:equal(vars.hands[2][1] == real[1] and vars.hands[2][2] == real[2], false, "the guess is the real hand")
  t:equal(vars.hands[1], { cards.ace_of_hearts })
  t:equal({ #vars.hands[2], #vars.draw_pile }, { 2, #cards - 4 })
end)
