local scenes = require("tests.helpers.scenes")
local test = require("tafl.testing")
local party = tafl.data.party

local function play_until(t, words)
  for _ = 1, 30 do
    if scenes.words(t, "notice", { seat = 1 }):find(words, 1, true) then
      return
    end
    t:play_bots(1)
  end
  t:contains(scenes.words(t, "notice", { seat = 1 }), words)
end

test("the lessons lead to the star and into a duel, and the pupil wins whatever comes of it", function(t)
  for seed = 1, 3 do
    t:start({ seed = seed })
    play_until(t, "Lesson 10 of 10")
    t:equal({ scenes.where(t, 1), scenes.where(t, 2), t.world:actor(1).stars }, { "C 4", "C 4", 5 })
    t:play_bots()
    t:equal(t.world.winners, { 1 })
  end
end)

test("the lesson on items waits for the Rocket", function(t)
  t:start()
  play_until(t, "Press Items")
  t:contains(t:refused("use_item", party.items.gust), "waits for Rocket")
end)
