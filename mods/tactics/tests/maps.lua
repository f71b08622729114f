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

test("a battle without a king needs a player unit, and sites to stand on if its objective does", function(t)
  local function fault(board, side, sites)
    local deployment = { { side = side, class = classes.lord, x = 0, y = 0 } }
    local objective = tafl.data.tactics.objectives.seize
    return (require("checks.battle")({ board = board, deployment = deployment, objective = objective, sites = sites }))
  end
  local sites = { { x = 1, y = 0 } }
  t:equal(fault("..", "player", sites), nil)
  t:equal(fault(".?", "player", sites), "no terrain has the symbol `?`")
  t:equal(fault("..", "enemy", sites), "a battle needs a player unit")
  t:equal(fault("..", "player", {}), "the objective `seize` needs at least one site")
  t:equal(fault(".#", "player", sites), "nobody can stand on the site at (1,0)")
end)

test("reinforcements must arrive on the map", function(t)
  local wave = { battle = { board = "." }, deployment = { { class = classes.rider, x = 1, y = 0 } } }
  t:equal(require("checks.reinforcement")(wave), "the rider at (1,0) is off the map")
end)
