local ground = require("ground")
local maze = require("maze")
local race = require("tests.helpers.race")
local test = require("tafl.testing")
local traps = require("traps")
local data = tafl.data.dungeon

local function spring(t, id)
  t:fix_dice(data.traps[id])
  race.step_right(t)
end

test("a teleport keeps about the same walk to the chamber", function(t)
  for seed = 1, 10 do
    t:start({ seed = seed, options = { size = "small" } })
    local hero, corner = t.world:actor(1), t.board:cell(1, 1)
    data.traps.teleport.effect(t:with({ actor = hero, row = data.traps.teleport }))
    t:equal(hero.cell == corner, false)
    t:between(maze.steps_left(t.board, hero.cell) - maze.steps_left(t.board, corner), -2, 2)
  end
end)

test("a trapdoor drops its victim back by its amount, or as far as it can", function(t)
  for _, picture in ipairs({ "..a...1^2*", "a.1^2*" }) do
    local hero, at = race.start(t, "mage", picture)
    spring(t, "trapdoor")
    t:equal(hero.cell, at.a)
  end
end)

test("a past life brings mana, and a respawn takes energy", function(t)
  local hero = race.start(t, "mage", "1^^.2*")
  hero.mana = 0
  spring(t, "past_life")
  t:equal({ hero.row ~= data.classes.mage, hero.mana }, { true, 2 })
  spring(t, "trap_respawn")
  t:equal(hero.energy, 1 - 2)
end)

test("cracked ground that was walked on is known to be safe, until the traps respawn", function(t)
  local hero = race.start(t, "mage", "1%^.2*")
  race.step_right(t)
  local walked = hero.cell
  t:equal(ground.is_gamble(t.board, walked), false)
  spring(t, "trap_respawn")
  t:equal({ ground.is_gamble(t.board, walked), #traps.find(t, walked) }, { true, 1 })
end, { ["dungeon.terrain.cracked.trap_chance"] = 100 })
