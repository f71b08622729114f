local ground = require("ground")
local lists = require("tafl.lists")
local maze = require("maze")
local symmetry = require("symmetry")
local test = require("tafl.testing")
local traps = require("traps")
local data = tafl.data.dungeon
local rules, terrain = data.rules.standard, data.terrain

local function for_each_maze(t, look)
  for _, size in ipairs(data.sizes) do
    for seed = 1, 6 do
      t:start({ seed = seed, players = 4, options = { size = size } })
      look(size, t.board:cell(1, 1))
    end
  end
end

local function safe_walk(board, from)
  return #board:path(from, terrain.chamber, function(cell)
    return board:is_open(cell) and board:terrain(cell) ~= terrain.cracked and 1
  end)
end

test("the maze is the same from every corner, and all of it leads to the chamber", function(t)
  for_each_maze(t, function(size, corner)
    local board = t.board
    for _, kind in ipairs({ terrain.floor, terrain.cracked }) do
      local turned = lists.map(board:find(kind), function(cell) return symmetry.twins(board, cell)[2] end)
      table.sort(turned)
      t:equal(turned, board:find(kind))
    end
    for seat = 2, 4 do
      t:equal(maze.steps_left(board, t.world:actor(seat).cell), maze.steps_left(board, corner))
    end
    t:equal(#board:reach(corner), board.width * board.height - board:count(terrain.wall))
    t:equal(board:count(terrain.wall) - #board:find(terrain.wall, 1, 1, size.side, size.side), 4 * size.side + 4)
  end)
end)

test("a long way avoids all cracked ground, and the shortest is cracked in proportion to what it saves", function(t)
  for_each_maze(t, function(size, corner)
    local safe, shortest = safe_walk(t.board, corner), t.board:path(corner, terrain.chamber)
    t:between(safe, size.safe_walk.min, size.safe_walk.max)
    t:between(safe - #shortest, size.short_cuts_save.min, size.short_cuts_save.max)
    t:between(ground.count_gambles(t.board, shortest), (safe - #shortest) * rules.cracks_per_step / 2, #shortest)
  end)
end)

test("no wall between two junctions would save more than the limit", function(t)
  t:start()
  local board = t.board
  local corner = board:cell(1, 1)
  local walk = maze.steps_left(board, corner)
  for _, wall in ipairs(board:find(terrain.wall, 1, 1, board.width - 2, board.height - 2)) do
    local x, y = board:xy(wall)
    if (x + y) % 2 == 1 then
      board:set_terrain(wall, terrain.floor)
      t:between(walk - maze.steps_left(board, corner), 0, rules.wall_saves_most)
      board:set_terrain(wall, terrain.wall)
    end
  end
end)

test("wishes that no maze meets still give a race", function(t)
  t:start()
  t:equal(maze.steps_left(t.board, t.world:actor(1).cell), maze.steps_left(t.board, t.world:actor(2).cell))
  t:equal(t.board:count(terrain.cracked), 0)
end, { ["dungeon.sizes.medium.safe_walk.max"] = 1, ["dungeon.rules.standard.most_digs"] = 3 })

test("cracked ground hides traps as often as it says", function(t)
  local laid, cells = 0, 0
  for seed = 1, 12 do
    t:start({ seed = seed })
    local cracked = t.board:find(terrain.cracked)
    laid, cells = laid + #traps.find(t, cracked), cells + #cracked
  end
  t:between(100 * laid / cells, terrain.cracked.trap_chance - 6, terrain.cracked.trap_chance + 6)
end)
