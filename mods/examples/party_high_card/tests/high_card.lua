local contest = require("party.contest")
local scenes = require("party.tests.helpers.scenes")
local test = require("tafl.testing")
local actions = tafl.data.party.actions
local high_card = tafl.data.party_high_card.card_games.high_card

local function deal(t, first, second)
  scenes.start(t)
  local play = scenes.minigame(t, high_card)
  play.state.hands[1], play.state.hands[2] = first, second
  return play
end

test("it is on the menu, and used in duels", function(t)
  t:contains(contest.games("round"), high_card)
  t:contains(contest.games("duel"), high_card)
end)

test("the highest card wins, after any exchange", function(t)
  local play = deal(t, 9, 3)
  play.state.pack = { 12 }
  t:play("keep_card")
  t:play("exchange_card")
  t:equal({ play.scores, play.places }, { { 9, 12 }, { 2, 1 } })
end)

test("each player sees their own card", function(t)
  deal(t, 9, 3)
  t:contains(scenes.words(t, "panel", { seat = 1 }), "Your card\n9")
  t:contains(scenes.words(t, "panel", { seat = 2 }), "Your card\n3")
end)

test("a bot exchanges only a low card", function(t)
  deal(t, 8, 7)
  t:equal(t:bot_move(), { actions.keep_card })
  t:play("keep_card")
  t:equal(t:bot_move(), { actions.exchange_card })
end)

test("a search deals a rival any card but its own", function(t)
  local play = deal(t, 9, 3)
  play.state.hands[2], play.state.pack = nil, nil
  high_card.script.redeal(t:with({ seat = 1, row = high_card }), play)
  local cards = { play.state.hands[2], table.unpack(play.state.pack) }
  table.sort(cards)
  t:equal({ play.state.hands[1], cards }, { 9, { 1, 2, 3, 4, 5, 6, 7, 8, 10, 11, 12, 13 } })
end)
