local check = require("checks.map")
local test = require("tafl.testing")
local classes = tafl.data.tactics.classes

local function problem(board, king_x)
  local deployment = { { side = "player", class = classes.lord, x = 0, y = 0 } }
  deployment[2] = king_x and { side = "enemy", class = classes.king, x = king_x, y = 0 }
  return (check({ board = board, deployment = deployment }))
end

test("a map needs known terrain, both sides, and a cell of its own for each unit", function(t)
  t:equal(problem(".G", 1), nil)
  t:equal(problem(".?", 1), "no terrain has the symbol `?`")
  t:equal(problem(".G"), "a battle needs a player unit and an enemy king")
  t:equal(problem(".G", 2), "the king at (2,0) is off the map")
  t:equal(problem(".~", 1), "the king cannot stand on the river at (1,0)")
  t:equal(problem(".G", 0), "the lord and the king both start at (0,0)")
end)
