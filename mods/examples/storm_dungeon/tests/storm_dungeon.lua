local test = require("tafl.testing")

-- Maze Race may tune its own range.
local RANGE = { ["dungeon.abilities.thunder.range"] = 3 }

local function thunder_at(t, class, picture)
  t:start({ seats = { { class = "stormcaller" }, { class = class } } })
  t:draw(picture)
  t.world:actor(1).mana = tafl.data.dungeon.abilities.thunder.mana
  t:play("thunder")
  return t.world:actor(2)
end

test("thunder is Maze Race's own script, paid for with mana", function(t)
  t:equal(tafl.data.dungeon.abilities.thunder.effect, tafl.data.maze_race.abilities.thunder.effect)
  thunder_at(t, "warrior", "1.2*")
  t:equal(t.world:actor(1).mana, 0)
  t:contains(t:refused("thunder"), "mana")
end)

test("thunder strikes through walls, as far as its range", function(t)
  t:equal(thunder_at(t, "warrior", "1##2*").hp, 2)
  t:contains(t:view("panel"), { bar = "Health", value = 2, max = 6 })
  t:equal(thunder_at(t, "warrior", "1###2*").hp, 6)
end, RANGE)

test("a defeated hero is back in its corner with full health", function(t)
  local rival = thunder_at(t, "mage", [[
    #######
    #1.2*.#
    #.....#
    #######]])
  t:equal({ rival.cell, rival.hp }, { t.board:cell(5, 2), 4 })
end, RANGE)
