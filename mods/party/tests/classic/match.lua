local scenes = require("tests.helpers.scenes")
local test = require("tafl.testing")
local party = tafl.data.party
local streak = party.streak_games.lucky_streak

local function play_round(t)
  for seat = 1, t.world.seat_count do
    t:equal(t.world.mover, seat)
    scenes.roll(t, seat + 1)
  end
end

test("four players start on the first tile with 30 coins and no stars, for ten rounds", function(t)
  t:start()
  t:equal({ t.world.seat_count, t.options.rounds }, { 4, 10 })
  for seat = 1, 4 do
    local pawn = t.world:actor(seat)
    t:equal({ scenes.where(t, seat), pawn.coins, pawn.stars }, { "Main 0", 30, 0 })
  end
end)

test("a minigame follows every round but the last", function(t)
  scenes.start(t, 2, 2)
  play_round(t)
  t:play("pick_minigame", streak)
  scenes.streak(t, 0, 0)
  t:equal(t.world.round, 2)
  play_round(t)
  t:equal(t.world.over, true)
end)

test("most stars wins, and coins only break ties", function(t)
  local first, second, third = scenes.start(t, 3, 1)
  first.coins, second.stars, third.stars, third.coins = 500, 2, 2, 31
  play_round(t)
  t:equal(t.world.winners, { 3 })
  t:contains(scenes.words(t, "summary", { seat = 1 }), "2 stars and 31 coins")
end)

test("players level in stars and coins share the win", function(t)
  local _, second = scenes.start(t, 3, 1)
  second.coins = 29
  play_round(t)
  t:equal(t.world.winners, { 1, 3 })
end)

test("the fewest stars picks the minigame, then the fewest coins, then the earliest seat", function(t)
  local first, _, third, fourth = scenes.start(t, 4)
  first.stars, first.coins, third.coins, fourth.coins = 1, 0, 10, 10
  play_round(t)
  t:equal(t.world.mover, 3)
  t:contains(t:moves(), { party.actions.pick_minigame, party.pair_games.pairs })
  t:contains(t:refused("pick_minigame", party.throw_games.rock_paper_scissors), "not a legal target")
end)

local function prizes(t, ...)
  local pawns = { scenes.start(t, select("#", ...)) }
  play_round(t)
  t:play("pick_minigame", streak)
  scenes.streak(t, ...)
  local won = {}
  for seat, pawn in ipairs(pawns) do
    won[seat] = pawn.coins - 30
  end
  return won
end

test("a minigame pays by place and by the number of players", function(t)
  t:equal(prizes(t, 2, 3), { 30, 50 })
  t:equal(prizes(t, 2, 4, 3), { 10, 50, 30 })
  t:equal(prizes(t, 5, 4, 3, 2), { 50, 30, 20, 10 })
end)

test("level players share the better place's prize", function(t)
  t:equal(prizes(t, 5, 5, 3, 3), { 50, 50, 20, 20 })
end)

test("the panel shows the round and everyone's stars and coins", function(t)
  local _, second = scenes.start(t)
  second.stars, second.coins = 3, 77
  local words = scenes.words(t, "panel")
  t:contains(words, "Round 1 of 10")
  t:contains(words, "3 stars\n77 coins")
end)

test("the market's prices and the minigames' rules are shown while a player chooses", function(t)
  scenes.start(t)
  local function offer(action)
    return scenes.words(t, "notice", { seat = 1, aim = { action = action, targets = {} } })
  end
  t:contains(offer(tafl.data.party.actions.buy_stars), "Two Stars\n90 coins")
  t:contains(offer(tafl.data.party.actions.pick_minigame), tafl.describe(streak))
  t:equal(scenes.words(t, "notice", { seat = 1 }), "")
end)

test("the end screen counts the minigames that each player won", function(t)
  scenes.start(t, 2, 2)
  play_round(t)
  t:play("pick_minigame", streak)
  scenes.streak(t, 2, 5)
  play_round(t)
  t:contains(scenes.words(t, "summary", { seat = 1 }), "80 coins\nMinigames won\n1")
end)

test("every view works at every moment of a match, for every seat", function(t)
  t:start({ players = 3, options = { rounds = 12 } })
  while not t.world.over do
    local request = { seat = t.world.turn % 3 + 1, hover = t.board:cell(2, 0) }
    t:between(#t:view("panel", request), 4, 100)
    t:view("overlay", request)
    t:view("hover", request)
    t:view("notice", request)
    t:play_bots(1)
  end
end)

test("a roll walks the sum of two dice, past other pawns", function(t)
  scenes.start(t)
  scenes.lay(t, "Main 0", "1b2")
  t:fix_dice(6, 1)
  t:play("roll")
  t:equal(scenes.where(t, 1), "Main 7")
  t:contains(t:log(), "rolls 6 + 1")
end)
