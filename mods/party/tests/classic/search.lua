local deck = require("deck")
local lists = require("tafl.lists")
local scenes = require("tests.helpers.scenes")
local search = require("search")
local test = require("tafl.testing")
local party = tafl.data.party

test("a search favours the richer player, and its chances add up to one", function(t)
  local pawn = scenes.start(t)
  pawn.stars = 2
  local first, second = t:as(1, search.evaluate), t:as(2, search.evaluate)
  t:between(first, 0.7, 0.9)
  t:between(first + second, 0.999, 1.001)
end)

test("a search leaves drawn cards out of the deck", function(t)
  local pawn = scenes.start(t)
  tafl.vars.deck = { party.events.five_stars }
  deck.draw(t, pawn)
  t:settle()
  search.redeal(t)
  t:equal({ #tafl.vars.deck, lists.index_of(tafl.vars.deck, party.events.five_stars) }, { 56 })
end)

test("a search guesses a rival's secret choice", function(t)
  scenes.start(t)
  scenes.minigame(t, party.throw_games.rock_paper_scissors)
  t:play("throw", party.signs.rock)
  tafl.vars.choices[1] = nil
  search.redeal(t:with({ seat = 2 }))
  t:contains(tafl.rows(party.signs), tafl.vars.choices[1])
end)

test("a search keeps the cards of Pairs that it has seen, and two of every face", function(t)
  scenes.start(t)
  local state, cells = scenes.minigame(t, party.pair_games.pairs).state, t.board:cells()
  local seen = { state.faces[cells[1]], state.faces[cells[2]], state.faces[cells[3]] }
  for index = 1, 3 do
    t:play("flip", cells[index])
  end
  state.faces = nil
  search.redeal(t)
  t:equal({ state.faces[cells[1]], state.faces[cells[2]], state.faces[cells[3]] }, seen)
  for _, face in ipairs(party.pair_games.pairs.faces) do
    t:equal(#lists.filter(cells, function(cell)
      return state.faces[cell] == face
    end), 2)
  end
end)

test("a search buries the chest where the clues allow", function(t)
  scenes.start(t)
  local state = scenes.minigame(t, party.dig_games.treasure_dig).state
  local corner = t.board:cell(0, 0)
  state.goal, state.buried = corner, { [corner] = party.finds.chest }
  t:play("dig", t.board:cell(3, 3))
  state.goal, state.buried = nil, nil
  search.redeal(t)
  t:equal({ state.goal, state.buried[corner] }, { corner, party.finds.chest })
end)

test("a search counts the lead in a running minigame, but for less than a star", function(t)
  local _, rival = scenes.start(t)
  scenes.minigame(t, party.streak_games.lucky_streak).scores[1] = 40
  t:between(t:as(1, search.evaluate), 0.55, 1)
  rival.stars = 1
  t:between(t:as(1, search.evaluate), 0.45, 0.499)
end)
