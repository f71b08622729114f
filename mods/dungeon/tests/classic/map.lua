local test = require("tafl.testing")
local lists = require("tafl.lists")
local maze = require("maze")
local traps = require("traps")
local data = tafl.data.dungeon
local terrain = data.terrain

test("every size is a walled maze in which all floor leads to the chamber", function(t)
  for size, side in pairs({ small = 15, medium = 25, large = 35 }) do
    t:start({ options = { size = size } })
    local board = t.board
    t:equal({ board.width, board.height }, { side + 2, side + 2 })
    t:equal(board:count(terrain.wall) - #board:find(terrain.wall, 1, 1, side, side), 4 * side + 4, "the border")
    t:equal(#board:reach(board:cell(1, 1)), board:count(terrain.floor) + board:count(terrain.chamber))
  end
end)

test("each seed digs its own maze", function(t)
  t:start({ seed = 1 })
  local first = t.board:find(terrain.floor)
  t:start({ seed = 2 })
  t:equal(table.concat(t.board:find(terrain.floor), " ") == table.concat(first, " "), false)
end)

test("digging leaves a few loops", function(t)
  t:start({ options = { size = "large" } })
  local junctions = 18 * 18
  local without_loops = 2 * junctions - 1
  local dug_for_the_chamber = 5
  t:between(#t.board:reach(t.board:cell(1, 1)) - without_loops, dug_for_the_chamber + 1, junctions // 10)
end)

test("the middle nine cells are the chamber, and hold no traps", function(t)
  for seed = 1, 10 do
    t:start({ seed = seed })
    t:equal(t.board:find(terrain.chamber), t.board:rect(7, 7, 9, 9))
    t:equal(traps.find(t, t.board:rect(7, 7, 9, 9)), {})
  end
end)

test("zones divide the way from the centre into thirds", function(t)
  t:start({ options = { size = "medium" } })
  t.board:set_terrain(t.board:rect(1, 1, 25, 25), terrain.floor)
  local names = lists.map({ 4, 5, 8, 9, 12 }, function(distance)
    return maze.zone_of(t.board, t.board:cell(13 + distance, 13 - distance)).row.id
  end)
  t:equal(names, { "inner", "middle", "middle", "outer", "outer" })
end)

test("traps are hidden, and thicker towards the centre", function(t)
  local laid, floor = { 0, 0, 0 }, { 0, 0, 0 }
  for seed = 1, 40 do
    t:start({ seed = seed, options = { size = "large" } })
    for index, zone in ipairs(maze.zones(t.board)) do
      laid[index], floor[index] = laid[index] + #traps.find(t, zone.cells), floor[index] + #zone.cells
    end
  end
  for index, percent in ipairs({ 25, 15, 10 }) do
    t:between(100 * laid[index] / floor[index], percent - 2, percent + 2)
  end
  for _, trap in ipairs(traps.find(t)) do
    t:equal({ trap:is_seen_by(1), trap:is_seen_by(2) }, { false, false })
  end
end)

test("heroes begin in the corners, never on a trap", function(t)
  local corners = { [2] = { { 1, 1 }, { 15, 15 } }, [4] = { { 1, 1 }, { 1, 15 }, { 15, 1 }, { 15, 15 } } }
  for players, expected in pairs(corners) do
    for seed = 1, 20 do
      t:start({ seed = seed, players = players })
      for seat, corner in ipairs(expected) do
        local cell = t.world:actor(seat).cell
        t:equal({ t.board:xy(cell) }, corner)
        t:equal(traps.find(t, cell), {})
      end
    end
  end
end)

test("a size needs an odd side, with room for the corners outside the chamber", function(t)
  local check = require("checks.size")
  t:equal(check({ side = 5 }), nil)
  t:contains(check({ side = 14 }), "must be odd")
  t:contains(check({ side = 3 }), "the chamber would cover the corners")
end)
