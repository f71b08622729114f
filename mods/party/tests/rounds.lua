local contest = require("contest")
local lineup = require("lineup")
local lists = require("tafl.lists")
local scenes = require("tests.helpers.scenes")
local test = require("tafl.testing")
local track = require("board.track")
local party = tafl.data.party
local streak = party.streak_games.lucky_streak

local function end_round(t)
  t.world:pass_turn(1, true)
  t:settle()
end

test("each seat has the pawn that it chose", function(t)
  t:start({ players = 2, seats = { { party_pawn = "fox" }, { party_pawn = "panda" } } })
  t:equal({ t.world:actor(1).row, t.world:actor(2).row }, { party.pawns.fox, party.pawns.panda })
end)

test("the last player picks from three minigames, none of which was on the menu before", function(t)
  scenes.start(t, 4)
  lineup.draw_menu(t)
  local before = { table.unpack(lineup.menu()) }
  end_round(t)
  t:equal(#t:moves(), 3)
  for _, move in ipairs(t:moves()) do
    t:equal(lists.index_of(before, move[2]), nil)
  end
end)

test("Secret Sprint is not drawn for two players", function(t)
  scenes.start(t)
  for _ = 1, 20 do
    lineup.draw_menu(t)
    t:equal(lists.index_of(lineup.menu(), party.sprint_games.secret_sprint), nil)
  end
end)

test("every seat is as likely to play first", function(t)
  scenes.start(t, 4)
  local firsts = { 0, 0, 0, 0 }
  for _ = 1, 800 do
    local first = lineup.order(t, { 1, 2, 3, 4 })[1]
    firsts[first] = firsts[first] + 1
  end
  t:between(math.min(table.unpack(firsts)), 160, 200)
end)

test("a minigame waits for everyone to read its rules and prizes", function(t)
  scenes.start(t, 3)
  end_round(t)
  scenes.pick(t, streak)
  for seat = 1, 3 do
    t:equal({ t.world.mover, contest.is_running() }, { seat, false })
    t:contains(scenes.words(t, "notice"), tafl.describe(streak) .. "\nPlace 1: 30 coins")
    t:play("ready")
  end
  t:contains(scenes.words(t, "notice"), tafl.describe(streak))
  t:equal(contest.is_running(), true)
end)

test("the results show places, scores and prizes until everyone has read them, and then pay", function(t)
  local first, second, third = scenes.start(t, 3)
  end_round(t)
  scenes.pick(t, streak)
  scenes.proceed(t)
  scenes.streak(t, 2, 6, 4)
  t:contains(scenes.words(t, "notice"), "1. Player 2\n6 points\n+30 coins\n2. Player 3\n4 points\n+15 coins\n3.")
  t:equal(scenes.words(t, "hover", { hover = t.board:cell(0, 0) }), "Player 2")
  scenes.proceed(t)
  t:equal({ first.coins, second.coins, third.coins, t.board }, { 35, 60, 45, track.board(t) })
end)

test("a player's record is their stars", function(t)
  local pawn = scenes.start(t)
  pawn.stars = 12
  t:equal(t:as(1, party.records.most_stars.result), 12)
end)

test("every view works at every moment of a match, for every seat", function(t)
  t:start({ players = 3, options = { rounds = 6 } })
  while not t.world.over do
    local move = t:bot_move()
    local request = { seat = t.world.mover, hover = math.type(move[2]) and move[1].id ~= "bid" and move[2] or nil }
    t:between(#t:view("panel", { seat = t.world.turn % 3 + 1 }), 4, 100)
    t:view("overlay", request)
    t:view("hover", request)
    t:view("notice", request)
    t:play(table.unpack(move))
  end
end)

test("a match that ends before the star appears does not promise it", function(t)
  t:start({ players = 2, options = { rounds = 1 } })
  t:contains(scenes.words(t, "panel"), "Too short a match for the star")
end)
