local lists = require("tafl.lists")
local test = require("tafl.testing")

local tiles = tafl.data.meadows.tiles

-- The well lies at 2, 2, with poppies above, lavender to the right, grass below and buttercups to the left.
-- Replaces the basket's tiles with one, and returns it.
local function offer(t, id)
  local basket = t.world:pile("basket")
  for _, tile in ipairs(basket:cards()) do
    tile:remove()
  end
  return basket:add(tiles[id])[1]
end

local function lay(t, id, x, y, rotation)
  t:play("lay", offer(t, id), t.board:cell(x, y), rotation)
end

test("a tile goes beside the meadow, turned so that its edges match", function(t)
  t:start()
  local tile = offer(t, "poppy_patch")
  t:equal(t.world:targets("lay", tile), { t.board:cell(2, 1), t.board:cell(2, 3) })
  t:equal(t.world:targets("lay", tile, t.board:cell(2, 1)), { 180 })
  t:refused("lay", tile, t.board:cell(2, 3), 0)
end)

test("an open field gives a point for each tile, and a closed one two", function(t)
  t:start()
  lay(t, "poppy_strip", 2, 1, 0)
  lay(t, "poppy_patch", 2, 0, 180)
  t:equal(tafl.vars.scores, { 2, 6 })
  t:equal(t:log(), "Player 1 grows Poppies: +2\nPlayer 2 closes Poppies: +6")
end)

test("a tile that joins only grass scores nothing", function(t)
  t:start()
  lay(t, "poppy_patch", 2, 3, 180)
  t:equal(tafl.vars.scores, { 0, 0 })
end)

test("one tile scores each field that it adds to", function(t)
  t:start()
  lay(t, "poppy_bend", 2, 1, 180)
  lay(t, "buttercup_bend", 1, 2, 0)
  lay(t, "poppy_patch", 2, 3, 180)
  lay(t, "buttercup_right", 1, 1, 180)
  t:equal(tafl.vars.scores[2], 2 + 3 + 6)
end)

test("the board grows round a tile, and the basket is refilled", function(t)
  t:start()
  lay(t, "poppy_strip", 2, 1, 0)
  lay(t, "poppy_strip", 2, 0, 0)
  t:equal({ t.board:bounds() }, { 0, -1, 4, 4 })
  t:equal(#t.world:pile("basket"), 1)
end)

test("the overlay tells what the ghost would score, and changes nothing", function(t)
  t:start()
  local targets = { offer(t, "poppy_patch"), t.board:cell(2, 1), 180 }
  local before = t:digest()
  local marks = t:view("overlay", { aim = { action = tafl.data.core.actions.lay, targets = targets } })
  t:contains(lists.map(marks, function(mark) return mark.text end), "+4")
  t:equal(t:digest(), before)
end)

test("after the last tile the most points win", function(t)
  t:start()
  lay(t, "poppy_strip", 2, 1, 0)
  lay(t, "poppy_patch", 2, 0, 180)
  t:equal(t.world.winners, { 2 })
end, { ["meadows.rules.standard.turns"] = 2 })

test("the match ends early when there is no tile to lay", function(t)
  t:start()
  for _, tile in ipairs(t.world:pile("bag"):cards()) do
    tile:remove()
  end
  lay(t, "poppy_patch", 2, 1, 180)
  t:equal(t.world.winners, { 1 })
end)

test("the bot closes a field", function(t)
  t:start()
  offer(t, "poppy_strip")
  t.world:pile("basket"):add(tiles.lavender_patch)
  t:play_bots(1)
  t:equal(tafl.vars.scores[1], 4)
end)
