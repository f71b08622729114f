local test = require("tafl.testing")
local data = tafl.data.dungeon

---What the bot does with this class once its energy is spent.
local function when_tired(t, class, picture)
  t:start({ seats = { { class = class }, {} } })
  t:draw(picture)
  t.world:actor(1).energy = 0
  return t:bot_move()[1].id
end

test("the bot takes the shortest way, even over a trap", function(t)
  t:start()
  t:draw([[
    .1^*
    .##.
    ...2]])
  t:equal(t:bot_move(), { data.actions.step, t.board:cell(2, 0) })
end)

test("the bot breaks a wall only for a short cut", function(t)
  t:equal(when_tired(t, "warrior", [[
    #####
    #1#*#
    #..2#
    #####]]), "wall_breaker")
  t:equal(when_tired(t, "warrior", [[
    #####
    #1#2#
    #..*#
    #####]]), "end_turn")
end)

test("the bot swaps only when it is behind", function(t)
  t:equal(when_tired(t, "mage", "1.*2"), "swap")
  t:equal(when_tired(t, "mage", "1.*.2"), "end_turn")
end)

test("the bot uses the other abilities whenever it can pay", function(t)
  for _, class in ipairs({ "explorer", "summoner", "traveller" }) do
    t:equal(when_tired(t, class, "1.*2"), data.classes[class].ability.id)
    t.world:actor(1).mana = 2
    t:equal(t:bot_move(), { data.actions.end_turn })
  end
end)

test("bots reach the chamber at every player count", function(t)
  for _, players in ipairs({ 2, 4 }) do
    t:start({ players = players })
    t:play_bots()
    t:equal(t.board:terrain(t.world:actor(t.world.winners[1]).cell), data.terrain.chamber)
  end
end)
