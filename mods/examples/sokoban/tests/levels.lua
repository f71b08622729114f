local test = require("tafl.testing")

local levels = tafl.rows(tafl.data.sokoban.levels)

for index, level in ipairs(levels) do
  test(level.title .. " is solved in par, and leads to the next level", function(t)
    t:start({ options = { level = level } })
    t:equal(#t.world:entities({ row = tafl.data.sokoban.pieces.crate }), t.board:count(tafl.data.sokoban.cells.goal))
    t:play_bots()
    t:equal(t.world.winners, { 1 })
    t:equal(tafl.vars.pushes, level.par, "pushes")
    t:equal(t:carry(), levels[index + 1])
  end)
end

test("playing on starts the carried level", function(t)
  t:start({ options = { level = levels[1] }, carry = levels[2] })
  t:equal(tafl.vars.level, levels[2])
end)
