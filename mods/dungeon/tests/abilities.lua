local ground = require("ground")
local race = require("tests.helpers.race")
local test = require("tafl.testing")
local traps = require("traps")
local data = tafl.data.dungeon
local abilities = data.abilities

local WALLED = [[
  #####
  #1#*#
  #.#2#
  #...#
  #####]]

test("the warrior turns the chosen wall into cracked ground, which may hide a trap", function(t)
  for _, is_trapped in ipairs({ true, false }) do
    local hero = race.start(t, "warrior", WALLED)
    local wall = t.board:cell(2, 1)
    t:fix_dice(is_trapped)
    t:play("wall_breaker", wall)
    t:equal({ t.board:terrain(wall), hero.mana, hero.energy }, { data.terrain.cracked, 0, 3 })
    t:equal(#traps.find(t, wall), is_trapped and 1 or 0)
  end
end)

test("the warrior cannot aim at the border", function(t)
  race.start(t, "warrior", WALLED)
  t:equal(t.world:targets("wall_breaker"), { t.board:cell(2, 1) })
end)

test("the mage trades places with a chosen rival, who gains mana up to the cap", function(t)
  for mana, after in pairs({ [0] = 2, [5] = 6, [6] = 6 }) do
    local hero, at = race.start(t, "mage", "1..2.*")
    local rival = t.world:actor(2)
    rival.mana = mana
    t:play("swap", rival)
    t:equal({ hero.cell, rival.cell, rival.mana }, { at["2"], at["1"], after })
  end
end)

test("the mage reaches only rivals who are a little ahead, however far away they stand", function(t)
  race.start(t, "mage", "21...3*...4", 4)
  t:equal(t.world:targets("swap"), { t.world:actor(4) })
  race.start(t, "mage", "1...2*")
  t:equal(t:refused("swap", t.world:actor(2)), "No rival is 1 to 3 steps ahead of you")
end)

test("the explorer reveals to everyone the traps within its walk, but none behind a wall", function(t)
  race.start(t, "explorer", [[
    1....^^2*
    #########
    ^########]])
  t:play("instinct")
  local near, far, walled = table.unpack(traps.find(t))
  t:equal({ near:is_seen_by(2), far:is_seen_by(1), walled:is_seen_by(1) }, { true, false, false })
  t:equal({ ground.checked()[near.cell], ground.checked()[far.cell] }, { true })
end)

test("the explorer disarms a revealed trap for energy", function(t)
  local hero = race.start(t, "explorer", "1^.2*")
  t:play("instinct")
  race.step_right(t)
  t:equal({ traps.find(t), hero.traps_sprung, hero.energy }, { {}, 0, 2 + abilities.instinct.disarm_energy })
end)

test("a hidden trap catches the explorer, and a revealed one any other class", function(t)
  for _, class in ipairs({ "explorer", "mage" }) do
    local hero = race.start(t, class, "1^.2*")
    if class == "mage" then
      traps.find(t)[1]:reveal()
    end
    t:fix_dice(data.traps.anti_mana)
    race.step_right(t)
    t:equal(hero.traps_sprung, 1)
  end
end)

test("the goblin clears only its way, and the log does not say what it found", function(t)
  local logs = {}
  for index, picture in ipairs({ "^1^^a2*", "^1..a2*" }) do
    local _, at = race.start(t, "summoner", picture)
    t:log()
    t:play("summon_goblin", at.a)
    t:equal(traps.find(t), { t.world:at(t.board:cell(0, 0)) })
    logs[index] = t:log()
  end
  t:equal(logs[1], logs[2])
end)

test("the goblin gives energy for each cracked cell, but only once, and runs no further than its range", function(t)
  local hero, at = race.start(t, "summoner", "1%.%%ab2*")
  t:refused("summon_goblin", at.b)
  for _ = 1, 2 do
    hero.mana = abilities.summon_goblin.mana
    t:play("summon_goblin", at.a)
    t:equal(hero.energy, 3 + 3)
  end
end)

test("the breeze is as strong as the longer corridor through the traveller, up to its limit", function(t)
  for picture, gain in pairs({ ["#.1.#2*"] = 3, ["1.\n.#\n.#\n2#\n#*"] = 4, ["1.......2*"] = 6 }) do
    local hero = race.start(t, "traveller", picture)
    t:contains(t:view("panel"), { text = ("Here it gives %d energy"):format(gain), color = hero.ability.color })
    t:equal(#t:as(1, hero.ability.effect.preview) >= gain, true)
    t:play("refreshing_breeze")
    t:equal(hero.energy, 3 + gain)
  end
end)
