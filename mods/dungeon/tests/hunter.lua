local race = require("tests.helpers.race")
local test = require("tafl.testing")
local traps = require("traps")
local data = tafl.data.dungeon
local abilities, step = data.abilities, data.actions.step

-- The short cut saves 4 steps over 3 cracked cells.
local FORK = [[
  1%%%*#########
  a###.#########
  .............2]]

local function first_step(t, class, picture, mana)
  local hero, at = race.start(t, class, picture)
  hero.mana = mana or 0
  return t:bot_move()[2] == at.a and "round" or "through"
end

test("the hunter goes round a doubtful short cut while it leads", function(t)
  t:equal(first_step(t, "traveller", FORK), "round")
end)

test("the hunter risks the same short cut when it is behind", function(t)
  t:equal(first_step(t, "traveller", (FORK:gsub("2$", "."):gsub("%*#", "*2"))), "through")
end, { ["dungeon.rules.standard.clear_lead"] = 2 })

test("the hunter risks it with a class that checks the ground", function(t)
  t:equal(first_step(t, "summoner", FORK, abilities.summon_goblin.mana - 1), "through")
end)

test("the hunter avoids a revealed trap, unless it can disarm it", function(t)
  for class, goes_round in pairs({ traveller = true, explorer = false }) do
    local hero, at = race.start(t, class, "1^*2\na..#")
    hero.mana = 0
    traps.find(t)[1]:reveal()
    t:equal(t:bot_move(), { step, goes_round and at.a or at["^"] })
  end
end)

test("the hunter checks the ground at the brink of the cracks, and not before", function(t)
  for _, class in ipairs({ "explorer", "summoner" }) do
    local hero, at = race.start(t, class, "1a%%%.*2")
    t:equal(t:bot_move(), { step, at.a })
    t:play("step", at.a)
    t:equal(t:bot_move()[1], hero.ability)
    t:play_bots(1)
    hero.mana, hero.ability_turn = hero.ability.mana, 0
    t:equal(t:bot_move()[1], step, "the ground is checked already")
  end
end)

test("the hunter passes a good wall for a better one, and breaks that", function(t)
  local hero, at = race.start(t, "warrior", [[
    ###########
    #1..a.....#
    #########.#
    #.#.*....2#
    #...#######
    ###########]])
  t:equal(t:bot_move()[1], step)
  hero:place(at.a)
  t:equal(t:bot_move(), { abilities.wall_breaker, t.board:cell(4, 2) })
end)

test("the hunter swaps for a long lead, or at the last moment", function(t)
  for picture, action in pairs({ ["1..2......*"] = abilities.swap, ["12......*"] = step, ["12.*"] = abilities.swap }) do
    race.start(t, "mage", picture)
    t:equal(t:bot_move()[1], action)
  end
end)

test("the hunter saves the breeze for a longer corridor that is near", function(t)
  race.start(t, "traveller", "1##########\n.........2*")
  t:equal(t:bot_move()[1], step)
  t:play_bots(1)
  t:equal(t:bot_move(), { abilities.refreshing_breeze })
end)

test("the hunter uses the breeze rather than waste mana on the way to a far corridor", function(t)
  race.start(t, "traveller", "1.########\n#..#######\n##..######\n###......*\n2#########").mana = 6
  t:equal(t:bot_move(), { abilities.refreshing_breeze })
end)

test("a walled-in hunter ends its turn", function(t)
  race.start(t, "mage", "1.#2*")
  t:equal(t:bot_move(), { data.actions.end_turn })
end)

test("both bots reach the chamber at every player count", function(t)
  for _, bot in ipairs(data.bots) do
    for _, players in ipairs({ 2, 4 }) do
      t:start({ players = players })
      t:play_bots(nil, bot)
      t:equal(t.board:terrain(t.world:actor(t.world.winners[1]).cell), data.terrain.chamber)
    end
  end
end)
