local layout = require("board.layout")
local scenes = require("tests.helpers.scenes")
local test = require("tafl.testing")
local track = require("board.track")
local party = tafl.data.party

-- Where a roll takes a pawn from a tile, and whether it then goes backwards.
local function move(t, from, sum, backwards)
  local pawn = scenes.start(t)
  pawn:place(scenes.tile(t, from))
  pawn.backwards = backwards or false
  scenes.roll(t, sum)
  return { scenes.where(t, 1), pawn.backwards or nil }
end

test("the board has 106 tiles on five paths", function(t)
  t:start()
  local lengths = {}
  for id, span in pairs(tafl.vars.spans) do
    lengths[id] = span.length
  end
  t:equal(lengths, { main = 45, a = 15, b = 15, c = 21, d = 10 })
  t:equal(t.board:find(party.tiles.purple), { scenes.tile(t, "C 10"), scenes.tile(t, "D 2") })
end)

test("nothing overlaps, and the board fits the screen", function(t)
  local nodes = layout.plan()
  for index, node in ipairs(nodes) do
    t:between(node.x, -0.5, 25.5)
    t:between(node.y, -0.5, 15.5)
    for other = 1, index - 1 do
      local gap = math.sqrt((node.x - nodes[other].x) ^ 2 + (node.y - nodes[other].y) ^ 2)
      t:between(gap, 1, 30, ("nodes %d and %d"):format(other, index))
    end
  end
end)

test("a space that is linked into a path becomes one of its tiles", function(t)
  t:equal(move(t, "B 13", 2), { "B 15" })
  t:equal(move(t, "B 15", 2), { "Main 37" })
  t:start()
  t:equal(t.board:terrain(scenes.tile(t, "B 15")), party.tiles.yellow)
end, {
  ["party.boards.standard.spaces.detour"] = { x = 17, y = 12, links = { "main_36" } },
  ["party.boards.standard.spaces.b_14.links"] = { "detour" },
})

test("a path that leads nowhere goes round to its first tile", function(t)
  t:equal(move(t, "A 13", 3), { "A 1" })
end, { ["party.boards.standard.spaces.a_14.links"] = {} })

test("loops wrap around", function(t)
  t:equal(move(t, "Main 43", 4), { "Main 2" })
  t:equal(move(t, "D 8", 3), { "D 1" })
  t:equal(move(t, "D 1", 3, true), { "D 8", true })
end)

test("a move that begins on a junction takes its branch", function(t)
  t:equal(move(t, "Main 29", 3), { "A 2" })
  t:equal(move(t, "Main 31", 3), { "B 2" })
  t:equal(move(t, "Main 16", 3), { "C 2" })
  t:equal(move(t, "Main 35", 3), { "C 18", true })
end)

test("passing a junction does nothing", function(t)
  t:equal(move(t, "Main 28", 9), { "Main 37" })
end)

test("a branch's end leads on to Main, heading forwards", function(t)
  t:equal(move(t, "A 13", 4), { "Main 40" })
  t:equal(move(t, "B 14", 2), { "Main 37" })
  t:equal(move(t, "C 19", 4), { "Main 37" })
  t:equal(move(t, "C 1", 4, true), { "Main 18" })
end)

test("a pawn keeps its direction between turns", function(t)
  scenes.start(t)
  scenes.lay(t, "Main 35", "1")
  scenes.roll(t, 3)
  t.world:pass_turn(1)
  t:settle()
  scenes.roll(t, 4)
  t:equal(scenes.where(t, 1), "C 14")
end)

test("a move that begins on purple warps first and keeps its direction", function(t)
  t:equal(move(t, "C 10", 3), { "D 5" })
  t:equal(move(t, "C 10", 3, true), { "D 9", true })
  t:equal(move(t, "D 2", 3, true), { "C 7", true })
end)

test("passing or landing on purple does not warp", function(t)
  t:equal(move(t, "C 8", 2), { "C 10" })
  t:equal(move(t, "C 8", 4), { "C 12" })
end)

test("a random tile falls on each path in proportion to its length", function(t)
  t:start()
  local hits = {}
  for _ = 1, 2120 do
    local path = track.locate(t, track.random_tile(t))
    hits[path.id] = (hits[path.id] or 0) + 1
  end
  t:between(hits.main, 820, 980)
  t:between(hits.d, 150, 250)
end)

test("pointing at a junction tells where it leads and how far away it is", function(t)
  scenes.start(t)
  scenes.lay(t, "Main 12", "1")
  local words = scenes.words(t, "hover", { hover = scenes.tile(t, "Main 16") })
  t:contains(words, "turns off to C 0")
  t:equal(words:match("%d+$"), "4")
end)

test("scenery stands beside the track, and nothing leads to it", function(t)
  scenes.start(t)
  local tent = t.board:find(party.scenery.big_top)[1]
  t:equal({ t.board:neighbours(tent), t.board:distance(track.start(), tent) }, { {} })
  t:contains(scenes.words(t, "hover", { hover = tent }), "Big top")
end)

test("scenery lies on no path", function(t)
  scenes.start(t)
  local _, problem = pcall(track.locate, t, t.board:find(party.scenery.big_top)[1])
  t:contains(tostring(problem), "the cell is on no path")
end)

test("a space may link only to spaces", function(t)
  local check = require("checks.board")
  t:equal(check({ spaces = { a = { links = { "a" } } } }), nil)
  t:equal(check({ spaces = { a = { links = { "a", "b" } } } }), "`a` links to `b`, which is not a space")
end)

test("a path needs a first space of its own, and known tiles", function(t)
  local function problem(first, tiles)
    return (require("checks.path")({ first = first, tiles = tiles }))
  end
  t:equal(problem("main_1", "bg r"), nil)
  t:equal(problem("nowhere", "b"), "the board has no space `nowhere`")
  t:equal(problem("main_1", " "), "a path needs at least one symbol")
  t:equal(problem("a_0", "b"), "the path `a` begins there too")
  t:equal(problem("main_1", "b?"), "no tile has the symbol `?`")
end)
