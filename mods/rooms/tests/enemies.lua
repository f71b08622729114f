local lists = require("tafl.lists")
local staging = require("tests.helpers.staging")
local test = require("tafl.testing")
local warnings = require("warnings")
local data = tafl.data.rooms

local function boar(t, cell)
  return t.world:spawn(data.chargers.boar, cell, { damage = 20, speed = 8, warning_ticks = 4 })
end

test("a boar marks its lane, waits, and then charges the runner", function(t)
  local at, runner = staging.draw(t, "#c1ab")
  local enemy = boar(t, at.b)
  staging.hold(t, "wait", 4)
  t:equal(enemy.cell, at.b)
  t:contains(t:view("overlay"), warnings.mark({ at.b, at.a, at["1"], at.c }))
  staging.hold(t, "wait", 3)
  t:equal({ enemy.cell, runner.hp }, { at.c, 80 })
end)

test("a boar misses a runner who steps aside, stops at a gap, and is dazed", function(t)
  local at, runner = staging.draw(t, [[
    .~c1.b
    ......]])
  local enemy = boar(t, at.b)
  t:play("wait")
  staging.hold(t, "down", 7)
  t:play("up")
  staging.hold(t, "wait", enemy.rest_ticks - 2)
  t:equal({ enemy.cell, runner.hp, tafl.vars_of(enemy).goal }, { at.c, 100 })
  t:contains(t:view("overlay"), { entity = enemy, badge = "spiral" })
  t:play("wait")
  t:equal(tafl.vars_of(enemy).goal, at.b)
end)

test("a boar sees neither through a wall, nor aslant, nor beyond its sight", function(t)
  local at = staging.draw(t, [[
    a#1.........c
    ...b.........]])
  local boars = { boar(t, at.a), boar(t, at.b), boar(t, at.c) }
  staging.hold(t, "wait", 10)
  t:equal({ boars[1].cell, boars[2].cell, boars[3].cell }, { at.a, at.b, at.c })
end)

test("a ghost shows its way, and comes through walls and over gaps", function(t)
  local at, runner = staging.draw(t, "1#~g")
  local ghost = t.world:spawn(data.enemies.ghost, at.g, { damage = 20, speed = 4 })
  local way = { at.g, table.unpack(t.board:ray(at.g, -1, 0)) }
  t:contains(t:view("overlay"), { cells = way, shape = "dot", color = ghost.color })
  staging.hold(t, "wait", 6)
  t:equal(runner.hp, 80)
end)

test("a guard's route is drawn: to where it is going, and back", function(t)
  local at = staging.draw(t, "1#agb")
  local route = tafl.vars_of(t.world:spawn(data.enemies.guard, at.g))
  route.goal, route.next_goal = at.b, at.a
  local paths = lists.map(t:view("overlay"), function(item)
    return item.shape == "path" and item.cells or nil
  end)
  t:equal(paths, { { at.b, at.g, at.a }, { at.g, at.b } })
end)

test("a snowflake stops every enemy for a while, but touching one still hurts", function(t)
  local at, runner = staging.draw(t, "1a.g")
  t.world:spawn(data.pickups.snowflake, at.a, { duration = 5 })
  local ghost = t.world:spawn(data.enemies.ghost, at.g, { damage = 20, speed = 8 })
  staging.hold(t, "right", 3)
  t:equal({ ghost.cell, runner.hp }, { at.g, 80 })
  t:contains(t:view("overlay"), { entity = ghost, badge = "snowflake" })
  staging.hold(t, "left", 3)
  t:equal(t.board:span(ghost.cell, at.g), 1)
end)
