local boards = require("tafl.boards")
local contest = require("contest")
local lists = require("tafl.lists")
local scenes = require("tests.helpers.scenes")
local test = require("tafl.testing")
local track = require("board.track")
local party = tafl.data.party
local actions, signs = party.actions, party.signs

local function begin(t, game, count)
  scenes.start(t, count)
  return scenes.minigame(t, game)
end

local function each_plays(t, action, ...)
  for _, target in ipairs({ ... }) do
    t:play(action, target)
  end
end

local function press_luck(t, ...)
  for _, face in ipairs({ ... }) do
    t:fix_dice(face)
    t:play("press_luck")
  end
end

test("a streak adds up until it is stopped, and a 1 wipes it out", function(t)
  local play = begin(t, party.streak_games.lucky_streak)
  press_luck(t, 4, 5)
  t:play("stop")
  press_luck(t, 6, 6, 1)
  t:equal({ play.scores, play.places }, { { 9, 0 }, { 1, 2 } })
end)

test("a streak ends after eight rolls", function(t)
  local play = begin(t, party.streak_games.lucky_streak)
  press_luck(t, 2, 2, 2, 2, 2, 2, 2, 2)
  t:equal({ play.scores[1], t.world.mover }, { 16, 2 })
end)

test("a bot ends its streak at 15", function(t)
  local play = begin(t, party.streak_games.lucky_streak)
  play.scores[1] = 14
  t:equal(t:bot_move(), { actions.press_luck })
  play.scores[1] = 15
  t:equal(t:bot_move(), { actions.stop })
end)

test("a sprint scores only lone numbers, over five heats", function(t)
  local play = begin(t, party.sprint_games.secret_sprint, 3)
  for _ = 1, 5 do
    t:equal(contest.is_running(), true)
    each_plays(t, "pick_number", "4", "3", "4")
  end
  t:equal({ play.scores, play.places }, { { 0, 15, 0 }, { 2, 1, 2 } })
end)

test("a bot favours high numbers in a sprint", function(t)
  begin(t, party.sprint_games.secret_sprint)
  local hint, fours = actions.pick_number.effect.hint, 0
  for _ = 1, 1000 do
    fours = fours + (hint(t) == "4" and 1 or 0)
  end
  t:between(fours, 350, 450)
end)

test("a secret choice shows nowhere until all are in", function(t)
  local seen = {}
  for index, sign in ipairs({ signs.rock, signs.paper }) do
    begin(t, party.throw_games.rock_paper_scissors)
    t:log()
    t:play("throw", sign)
    seen[index] = { t:log(), scenes.words(t, "panel", { seat = 2 }), scenes.words(t, "notice", { seat = 2 }) }
    seen[index].bubbles = contest.latest().says[1]
  end
  t:equal(seen[1], seen[2])
  t:play("throw", signs.rock)
  t:contains(t:log(), "chose Paper")
  t:contains(scenes.words(t, "notice"), "Chose Paper")
end)

test("a minigame with no board is played on a stage, which goes when it ends", function(t)
  begin(t, party.streak_games.lucky_streak)
  local spot = contest.latest().stage[1]
  t:equal(t.board, t.world:board_of(spot.bubble))
  t:contains(t:view("overlay"), { entity = spot.figure, icon = t.world:actor(1) })
  scenes.streak(t, 4)
  t:contains(t:view("overlay"), { cells = spot.bubble, text = "4", color = "#ffffff" })
  scenes.streak(t, 0)
  t:equal({ t.board, spot.figure.exists }, { track.board(t), false })
end)

test("each sign beats one other, and two points win", function(t)
  local play = begin(t, party.throw_games.rock_paper_scissors)
  each_plays(t, "throw", signs.rock, signs.scissors, signs.paper, signs.scissors, signs.paper, signs.rock)
  t:equal({ play.scores, play.places }, { { 2, 1 }, { 1, 2 } })
end)

test("five throws are the most", function(t)
  local play = begin(t, party.throw_games.rock_paper_scissors)
  for _ = 1, 10 do
    t:play("throw", signs.rock)
  end
  t:equal(play.places, { 1, 1 })
end)

-- Deals Pairs as drawn, and returns a function that flips cards by their place in reading order.
local function deal(t)
  local play = begin(t, party.pair_games.pairs)
  local cells, legend = t.board:cells(), boards.legend(party.cards)
  for index, symbol in ("CCFF BBAA MMWW"):gsub(" ", ""):gmatch("()(.)") do
    play.state.faces[cells[index]] = legend[symbol]
  end
  return play, function(...)
    for _, index in ipairs({ ... }) do
      t:play("flip", cells[index])
    end
  end
end

test("a pair scores and earns another try", function(t)
  local play, flip = deal(t)
  flip(1, 2)
  t:shows([[
    CC##
    ####
    ####]])
  t:equal({ play.scores, t.world.mover }, { { 1, 0 }, 1 })
  t:contains(t:refused("flip", t.board:cell(0, 0)), "not a legal target")
end)

test("a miss passes the go, and shows until the next card is turned", function(t)
  local _, flip = deal(t)
  flip(1, 3)
  t:shows([[
    C#F#
    ####
    ####]])
  t:equal(t.world.mover, 2)
  flip(5)
  t:shows([[
    ####
    B###
    ####]])
end)

test("Pairs ends when it is cleared, and the board comes back", function(t)
  local play, flip = deal(t)
  flip(1, 2, 3, 4, 5, 6, 7, 8, 9, 10, 11, 12)
  t:equal({ play.scores, contest.is_running(), t.board }, { { 6, 0 }, false, track.board(t) })
end)

test("Pairs ends after 30 tries", function(t)
  local _, flip = deal(t)
  for _ = 1, 30 do
    flip(1, 3)
  end
  t:equal(contest.is_running(), false)
end)

test("a bot uses the last four cards shown, and forgets older ones", function(t)
  local play, flip = deal(t)
  local cells = t.board:cells()
  flip(1, 3, 5, 2)
  t:equal(t:bot_move(), { actions.flip, cells[1] })
  flip(1)
  t:equal(t:bot_move(), { actions.flip, cells[2] })
  flip(7)
  local remembered = lists.map(play.state.shown, function(card)
    return card.cell
  end)
  t:equal(remembered, { cells[5], cells[2], cells[1], cells[7] })
end)

-- A field with the chest at the top left, and a gem beside it.
local function field(t)
  local play = begin(t, party.dig_games.treasure_dig)
  play.state.goal = t.board:cell(0, 0)
  play.state.buried = { [play.state.goal] = party.finds.chest, [t.board:cell(1, 0)] = party.finds.gem }
  return play
end

test("the field hides a chest, three gems and four coins", function(t)
  local play, counts = begin(t, party.dig_games.treasure_dig), {}
  for _, find in pairs(play.state.buried) do
    counts[find.id] = (counts[find.id] or 0) + 1
  end
  t:equal({ counts, #t.board:cells() }, { { chest = 1, gem = 3, coin = 4 }, 16 })
end)

test("a dig scores its find and shows how far the chest is", function(t)
  local play = field(t)
  t:play("dig", t.board:cell(2, 3))
  t:equal(t:view("overlay")[1].text, "5")
  t:contains(t:refused("dig", t.board:cell(2, 3)), "not a legal target")
  each_plays(t, "dig", t.board:cell(1, 0), t.board:cell(0, 0))
  local function dug(x, y)
    return t.board:terrain(t.board:cell(x, y)).id
  end
  t:equal({ dug(0, 0), dug(1, 0), dug(2, 3), dug(3, 3) }, { "chest", "gem", "nothing", "sand" })
  t:equal(play.scores, { 5, 2 })
end)

test("players take turns to dig, three times each", function(t)
  field(t)
  local cells = t.board:cells()
  for dig = 1, 6 do
    t:equal(t.world.mover, 2 - dig % 2)
    t:play("dig", cells[dig])
  end
  t:equal({ contest.is_running(), t.board }, { false, track.board(t) })
end)

test("a chest that nobody digs up is shown at the end, and scores nothing", function(t)
  local play, cells = field(t), t.board:cells()
  for dig = 1, 6 do
    t:play("dig", cells[#cells + 1 - dig])
  end
  t:contains(t:log(), "Nobody finds the treasure")
  t:equal(play.scores, { 0, 0 })
end)

test("a bot digs where the clues point", function(t)
  field(t)
  t:play("dig", t.board:cell(3, 3))
  t:equal(t:bot_move(), { actions.dig, t.board:cell(0, 0) })
end)

test("pointing names a minigame's cells, and none of the hidden board's", function(t)
  field(t)
  t:contains(scenes.words(t, "hover", { hover = t.board:cell(0, 0) }), "Not dug yet")
  t:equal(t:view("hover", { hover = track.start() }), {})
end)

test("a field must have room for its chest and every other find", function(t)
  local function problem(coins)
    return (require("checks.dig_game")({ width = 3, height = 2, extras = { { count = 2 }, { count = coins } } }))
  end
  t:equal(problem(3), nil)
  t:equal(problem(4), "7 finds do not fit in the field")
end)

test("Pairs needs at least one face", function(t)
  local check = require("checks.pair_game")
  t:equal(check({ faces = { party.pair_games.pairs.faces[1] } }), nil)
  t:equal({ check({ faces = {} }) }, { "there must be at least one pair", "faces" })
end)

test("during a pause, the seat in the spotlight is shown as playing, or else nobody", function(t)
  local play = begin(t, party.streak_games.lucky_streak)
  local function shown_as_playing()
    return lists.map(t:view("notice"), function(item)
      return item.active and item.subtitle or nil
    end)
  end
  t:equal(shown_as_playing(), { "Player 1" })
  play.spotlight = 2
  t:equal(shown_as_playing(), { "Player 2" })
  play.spotlight = false
  t:equal(shown_as_playing(), {})
end)

test("a board that a minigame adds part way through replaces its stage", function(t)
  local play = begin(t, party.streak_games.lucky_streak)
  local figure = play.stage[1].figure
  local board = contest.add_board(t, { width = 2, height = 2, terrain = party.cards.gap })
  t:equal({ t.board, figure.exists, play.stage }, { board, false })
  scenes.streak(t, 0, 0)
  t:equal(t.board, track.board(t))
end)
