local lists = require("tafl.lists")
local test = require("tafl.testing")

local cards = tafl.data.caravan.cards

-- Replaces a pile's cards with new ones, by id, and returns those.
local function stock(t, name, seat, ids)
  local pile = t.world:pile(name, seat)
  for _, card in ipairs(pile:cards()) do
    card:remove()
  end
  return lists.map(ids, function(id) return pile:add(cards[id])[1] end)
end

local function start(t, hand)
  t:start()
  return stock(t, "hand", 1, hand)
end

test("a card that the hand can pay for is in the next hand, and the market is refilled", function(t)
  start(t, { "dates", "salt", "donkey" })
  local market = stock(t, "market", nil, { "camel", "spice" })
  t:refused("buy", market[2])
  t:play("buy", market[1])
  t:equal(t.world:pile_of(market[1]), t.world:pile("hand", 1))
  t:equal({ #t.world:pile("market"), #t.world:pile("discard", 1), t.world.mover }, { 2, 3, 2 })
end)

test("a march goes up to the miles in the hand", function(t)
  start(t, { "camel", "donkey", "spice" })
  t:equal(t.world:targets("march"), t.board:rect(1, 0, 3, 0))
  t:play("march", t.board:cell(2, 0))
  t:equal(t:log(), "Player 1 marches 2 miles")
  t:equal({ t.world:actor(1).cell, t.world.mover }, { t.board:cell(2, 0), 2 })
end)

test("a drover counts beasts, and a merchant goods", function(t)
  start(t, { "drover", "merchant", "donkey", "donkey", "dates" })
  t:equal(#t.world:targets("march"), 2 + 1 + 2)
end)

test("an oasis enlarges the next hand, for which the discards are shuffled", function(t)
  start(t, { "elephant", "horse" })
  t:play("march", t.board:cell(8, 0))
  t:equal({ #t.world:pile("hand", 1), #t.world:pile("discard", 1) }, { 7, 0 })
end)

test("a hand is repacked once in a turn", function(t)
  local hand = start(t, { "dates", "dates", "donkey" })
  local deck = stock(t, "deck", 1, { "camel", "horse" })
  t:play("repack", { hand[1], hand[2] })
  t:equal(t.world:pile("hand", 1):cards(), { hand[3], deck[2], deck[1] })
  t:equal(t:refused("repack", { hand[3] }), "You have repacked already")
  t:play("camp", {})
  t:play("camp", {})
  t:play("repack", { hand[3] })
end)

test("a card that draws does so as it is drawn", function(t)
  local hand = start(t, { "dates" })
  stock(t, "deck", 1, { "dates", "dates", "dates", "silk", "waterskin" })
  t:play("repack", hand)
  t:equal(#t.world:pile("hand", 1), 4)
end)

test("a camp leaves up to two cards behind for good", function(t)
  local hand = start(t, { "dates", "dates", "donkey" })
  t:refused("camp", hand)
  t:play("camp", { hand[1], hand[2] })
  t:equal({ hand[1].exists, hand[2].exists, hand[3].exists, t.world.mover }, { false, false, true, 2 })
end)

test("after a round the oldest card of the market goes under the supply", function(t)
  t:start()
  local oldest = t.world:pile("market"):cards()[1]
  t:play("camp", {})
  t:play("camp", {})
  t:equal({ t.world:pile("supply"):cards()[1], #t.world:pile("market") }, { oldest, 5 })
end)

test("the last round is played out, and the swifter of two caravans in the city wins", function(t)
  start(t, { "elephant" })
  stock(t, "deck", 1, { "dates" })
  stock(t, "deck", 2, { "dates" })
  stock(t, "hand", 2, { "elephant", "elephant" })
  t:play("march", t.board:cell(2, 0))
  t:play("march", t.board:cell(2, 0))
  t:equal(t.world.winners, { 2 })
end, { ["caravan.rules.standard.road"] = "S-C" })

test("a sandstorm lets the leader win", function(t)
  start(t, { "donkey" })
  t:play("march", t.board:cell(1, 0))
  t:play("camp", {})
  t:equal(t.world.winners, { 1 })
end, { ["caravan.rules.standard.last_round"] = 1 })

test("a seat sees neither a rival's hand nor its own deck", function(t)
  t:start()
  t:as(1, function(ctx)
    t:equal({ ctx.world:pile("hand", 2):cards(), ctx.world:pile("deck", 1):cards() }, { {}, {} })
  end)
end)

test("the bot repacks for coins, and buys the dearest card", function(t)
  local hand = start(t, { "spice", "salt", "donkey" })
  local market = stock(t, "market", nil, { "salt", "horse", "elephant" })
  t:equal(t:bot_move()[2], { hand[3] })
  t:play_bots(1)
  t:equal(t:bot_move()[2], market[2])
end)
