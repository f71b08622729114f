local boards = require("tafl.boards")
local contest = require("contest")
local lists = require("tafl.lists")
local scenes = require("tests.helpers.scenes")
local test = require("tafl.testing")
local party = tafl.data.party
local actions, treats, floes = party.actions, party.treats, party.floes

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

test("every minigame shows its rules, lets a search look ahead, and is played to its end by bots", function(t)
  for _, game in ipairs(tafl.rows(party.minigames)) do
    begin(t, game, 3)
    t:play_bots(1)
    t:play(table.unpack(t:bot_move("thinker:2")))
    while contest.is_running() do
      t:contains(scenes.words(t, "notice"), tafl.describe(game))
      t:view("overlay")
      t:play_bots(1)
    end
  end
end)

test("in Lucky Streak the players roll in turns, until each has stopped or gone bust", function(t)
  local play = begin(t, party.streak_games.lucky_streak, 3)
  press_luck(t, 4, 5, 1)
  t:play("stop")
  press_luck(t, 2, 2)
  t:equal({ play.scores, t.world.mover }, { { 4, 9, 0 }, 2 })
end)

test("a bot stops a streak that it has won, and rolls on while it is beaten", function(t)
  local play = begin(t, party.streak_games.lucky_streak)
  press_luck(t, 3, 4)
  t:play("stop")
  t:equal(t:bot_move(), { actions.stop })
  play.scores[1], play.scores[2] = 20, 18
  t:equal(t:bot_move(), { actions.press_luck })
end)

test("a bot that has the last whole go stops as soon as it leads", function(t)
  begin(t, party.streak_games.lucky_streak)
  press_luck(t, 3)
  t:equal(t:bot_move(), { actions.press_luck })
  t:play("stop")
  press_luck(t, 4)
  t:equal(t:bot_move(), { actions.stop })
end, { ["party.streak_games.lucky_streak.in_turns"] = false })

test("in Treasure Dig all dig at once, and a shared hole pays each", function(t)
  local play = begin(t, party.dig_games.treasure_dig)
  local chest = play.state.goal
  t:play("dig", chest)
  t:equal({ t.board:terrain(chest), play.scores }, { party.finds.sand, { 0, 0 } })
  t:play("dig", chest)
  t:equal(play.scores, { party.finds.chest.points, party.finds.chest.points })
end)

local function auction(t)
  local play = begin(t, party.auction_games.grand_auction)
  play.state.lots = { party.lots.kite, party.lots.drum, party.lots.crown }
  return play
end

test("the highest bid scores a lot, every bid is spent, and what is left bids for the last lot", function(t)
  local play = auction(t)
  each_plays(t, "bid", 5, 4)
  t:equal({ play.scores, play.state.tickets }, { { 3, 0 }, { 7, 8 } })
  t:refused("bid", 8)
  each_plays(t, "bid", 2, 2)
  t:equal({ play.scores, play.places }, { { 7, 9 }, { 2, 1 } })
end)

test("a lot that nobody bids for is not sold", function(t)
  local play = auction(t)
  each_plays(t, "bid", 0, 0)
  t:equal(play.scores, { 0, 0 })
end)

test("a bot that can outbid its rival on every lot does so", function(t)
  auction(t)
  each_plays(t, "bid", 0, 8)
  t:equal(t:bot_move(), { actions.bid, 5 })
end)

local function serve(t, ...)
  local play = begin(t, party.treat_games.cake_table)
  for index, id in ipairs({ ... }) do
    t.board:set_terrain(t.board:cell(index - 1, 0), treats[id])
  end
  return play
end

local function take(t, ...)
  for _, x in ipairs({ ... }) do
    t:play("take_treat", t.board:cell(x, 0))
  end
end

test("treats are taken from the ends of the table, three each", function(t)
  local play = serve(t, "cake", "chilli", "biscuit", "cake", "doughnut", "doughnut", "biscuit")
  t:refused("take_treat", t.board:cell(3, 0))
  take(t, 0, 6, 1, 5, 4, 3)
  t:equal({ play.scores, play.places }, { { 7, 10 }, { 2, 1 } })
end)

test("a bot passes over a treat that would uncover a better one", function(t)
  serve(t, "doughnut", "cake", "biscuit", "biscuit", "biscuit", "biscuit", "biscuit")
  t:equal(t:bot_move(), { actions.take_treat, t.board:cell(6, 0) })
end)

-- A digit is that many fish, `~` is water, and `a` and `b` are the two players.
local function freeze(t, picture)
  local play = begin(t, party.ice_games.thin_ice)
  local legend = { ["1"] = floes.one_fish, ["2"] = floes.two_fish, ["3"] = floes.three_fish, ["~"] = floes.water }
  t.board:set_terrain(t.board:cells(), floes.water)
  for y, line in ipairs(boards.read(picture)) do
    for x, symbol in ipairs(line) do
      local cell = t.board:cell(x - 1, y - 1)
      t.board:set_terrain(cell, legend[symbol] or floes.bare_ice)
      if not legend[symbol] then
        play.state.skaters[symbol == "a" and 1 or 2]:place(cell)
      end
    end
  end
  return play
end

test("a slide goes straight until water or a rival, scores where it stops, and sinks the floe behind", function(t)
  local play = freeze(t, [[
    a13~2
    b1111
    3~~~~]])
  t:equal(t.world:targets("slide"), { t.board:cell(1, 0), t.board:cell(2, 0) })
  t:play("slide", t.board:cell(2, 0))
  t:equal({ play.scores[1], t.board:terrain(t.board:cell(0, 0)) }, { 3, floes.water })
end)

test("the order of slides goes back and forth, and a stranded player is passed over", function(t)
  freeze(t, [[
    a1~~~
    ~~~~~
    b1111]])
  local movers = {}
  while contest.is_running() do
    movers[#movers + 1] = t.world.mover
    t:play_bots(1)
  end
  t:equal(movers, { 1, 2, 2, 2 })
  t:contains(t:log(), "Player 1 is stranded")
end)

test("a bot leaves a big catch that would strand it", function(t)
  freeze(t, [[
    ~~~~3
    3~~~~
    a2~~b
    ~3~~~]])
  t:equal(t:bot_move(), { actions.slide, t.board:cell(1, 2) })
end)

test("in Quick Look a picture scores its number of cards, which lie face down while the players choose", function(t)
  local play = begin(t, party.glimpse_games.quick_look)
  local faces, cards = play.state.faces, play.state.cards
  local counts = lists.map({ faces[1], faces[2] }, function(face)
    return #lists.filter(cards, function(card)
      return card == face
    end)
  end)
  t:equal(t.board:count(party.cards.back), #cards)
  each_plays(t, "name_picture", faces[1], faces[2])
  t:equal(play.scores, counts)
end)

test("Quick Look shows what each picture scored while the cards are up", function(t)
  local play = begin(t, party.glimpse_games.quick_look)
  local face = play.state.faces[1]
  t.board:set_terrain(t.board:cell(0, 0), face)
  play.revealed = { face, face }
  t:contains(scenes.words(t, "notice"), "1 × " .. face.name)
end)

test("Quick Look needs a face for each count", function(t)
  local check = require("checks.glimpse_game")
  t:equal(check({ counts = { 2, 1 }, faces = { "a", "b" } }), nil)
  t:equal(select(2, check({ counts = { 2, 1 }, faces = { "a" } })), "counts")
end)

test("Treasure Dig ends early when no sand is left", function(t)
  begin(t, party.dig_games.treasure_dig)
  local last = t.board:cell(0, 0)
  t.board:set_terrain(t.board:cells(), party.finds.nothing)
  t.board:set_terrain(last, party.finds.sand)
  each_plays(t, "dig", last, last)
  t:equal(contest.is_running(), false)
end)
