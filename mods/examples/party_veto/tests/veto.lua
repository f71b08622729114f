local scenes = require("party.tests.helpers.scenes")
local test = require("tafl.testing")
local actions = tafl.data.party.actions

test("a veto cancels the event and is spent, and nobody else is asked", function(t)
  local first, second, third = scenes.start(t, 3)
  scenes.event(t, first, "five_stars")
  t:play("veto")
  t:equal({ first.stars, second.vetoes, third.vetoes, t.world.mover }, { 0, 0, 1, 1 })
end)

test("an event that every rival allows takes effect", function(t)
  local first = scenes.start(t, 3)
  scenes.event(t, first, "five_stars")
  for seat = 2, 3 do
    t:equal({ t.world.mover, first.stars }, { seat, 0 })
    t:play("allow")
  end
  t:equal(first.stars, 5)
end)

test("a veto stops one event only, and a player without a card is not asked", function(t)
  local first = scenes.start(t)
  scenes.event(t, first, "five_stars")
  t:play("veto")
  scenes.event(t, first, "two_stars")
  t:equal(first.stars, 2)
end)

test("the panel shows who holds a veto", function(t)
  scenes.start(t)
  t:contains(scenes.words(t, "panel"), "Veto × 1")
end)

test("a bot saves its veto for events that give stars", function(t)
  local first = scenes.start(t)
  scenes.event(t, first, "teleport")
  t:equal(t:bot_move(), { actions.allow })
  t:play("allow")
  scenes.event(t, first, "five_stars")
  t:equal(t:bot_move(), { actions.veto })
end)
