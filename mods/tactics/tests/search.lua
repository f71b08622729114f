local battle = require("tests.helpers.battle")
local search = require("search")
local test = require("tafl.testing")

test("the player's chance grows with closing in and wounding the king, and shrinks with being wounded", function(t)
  local at = battle.field(t, "a..ck", { a = "lord" }, { k = "king" })
  local function chance(seat)
    return t:as(seat, search.evaluate)
  end
  local far = chance(1)
  at.a:place(at.c)
  local near = chance(1)
  at.k.hp = 5
  local winning = chance(1)
  at.a.hp = 5
  t:equal({ far < near, near < winning, chance(1) < winning }, { true, true, true })
  t:equal(chance(2), 1 - chance(1))
end)
