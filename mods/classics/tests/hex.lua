local test = require("tafl.testing")

local RHOMBUS = { shape = "rhombus", ground = tafl.data.classics.cells.vacant }

test("every hexagon is open at first, and the second seat cannot take over the first stone", function(t)
  t:start()
  t:equal(#t:moves(), 121)
  t:play("claim", t.board:cell(5, 5))
  t:equal(t.world.seat, 2)
  t:equal(#t:moves(), 120)
  t:refused("claim", t.board:cell(5, 5))
end)

test("red wins by joining top and bottom, however the chain winds", function(t)
  t:start()
  local at = t:draw([[
    : : : R
     : a R :
      R : : :
       R : : :]], RHOMBUS)
  t:play("claim", at.a)
  t:equal(t.world.winners, { 1 })
end)

test("blue wins by joining left and right, and a corner counts for either seat", function(t)
  t:start()
  local at = t:draw([[
    a : z
     : B :
      B : :]], RHOMBUS)
  t:play("claim", at.a)
  t:play("claim", at.z)
  t:equal(t.world.winners, { 2 })
end)

test("stones along the long diagonal do not touch", function(t)
  t:start()
  local at = t:draw([[
    R : :
     : a :
      : : R]], RHOMBUS)
  t:play("claim", at.a)
  t:equal(t.world.over, false)
end)

test("joining the rival's edges, or joining through a rival's stone, wins nothing", function(t)
  t:start()
  local at = t:draw([[
    : B :
     R a R
      : R :]], RHOMBUS)
  t:play("claim", at.a)
  t:equal(t.world.over, false)
end)

test("each seat's edges are marked with its arrows, and named in the panel", function(t)
  t:start()
  local at = t:draw([[
    a c d
     e : f
      g R i]], RHOMBUS)
  local marked = {}
  for _, mark in ipairs(t:view("overlay")) do
    marked[#marked + 1] = mark.icon and { mark.icon, mark.cells }
  end
  t:equal(marked, {
    { "arrows-vertical", { at.a, at.c, at.d } },
    { "arrows-vertical", { at.g, at.i } },
    { "arrows-horizontal", { at.a, at.e, at.g } },
    { "arrows-horizontal", { at.d, at.f, at.i } },
  })
  local panel = t:view("panel")
  t:equal({ panel[2].chip, panel[4].chip }, { "Top to bottom", "Left to right" })
end)

test("random play always ends with a winner", function(t)
  for seed = 1, 5 do
    t:start({ seed = seed })
    t:play_bots()
    t:equal(#t.world.winners, 1)
  end
end)
