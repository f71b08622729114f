local maze = require("tests.helpers.maze")
local test = require("tafl.testing")
local data = tafl.data.maze_race
local cracked = data.terrain.cracked_floor

test("every trap is hidden under a crack, and half of the cracks are harmless", function(t)
  t:start()
  local traps = t.world:entities({ row = data.traps })
  for _, trap in ipairs(traps) do
    t:equal({ t.board:terrain(trap.cell), trap:is_seen_by(1) }, { cracked, false })
  end
  t:equal(t.board:count(cracked), 2 * #traps)
  t:equal(t.world:entities({ row = data.rewards, within = t.board:find(cracked) }), {})
end)

test("running over a crack is safe, and stopping on one settles it for everyone", function(t)
  local at, thor = maze.race(t, { "thor" }, "#1Dab#")
  t.board:set_terrain({ at.D, at.a }, cracked)
  t:play("move", at.b)
  t:equal({ thor.hp, t.board:count(cracked) }, { thor.health, 2 })
  t:play("move", at.a)
  t:equal({ thor.hp, t.board:find(cracked) }, { thor.health, { at.D } })
  t:play("move", at.D)
  t:equal({ thor.hp, t.board:count(cracked) }, { thor.health - data.traps.darts.damage, 0 })
end)

test("a crack has a tip with its odds, but not in the dark", function(t)
  local at = maze.race(t, { "thor" }, "#1a......b#")
  t.board:set_terrain({ at.a, at.b }, cracked)
  t:contains(t:view("hover", { hover = at.a })[2].text, "50% chance of a trap")
  t:equal(t:view("hover", { hover = at.b }), {})
end)

test("a search imagines traps under some of the lit cracks, and under no whole floor that it sees", function(t)
  t:start({ options = { trap_percent = 30 } })
  t.board:light(t.board:cells(), 1)
  t:redeal(1)
  local traps = t.world:entities({ row = data.traps })
  t:between(#traps / t.board:count(cracked), 0.35, 0.65)
  t:equal(t.world:entities({ row = data.traps, within = t.board:find(cracked) }), traps)
end)

test("a crack's tip gives the chance of a fall, by the viewer's health and protection", function(t)
  local at, thor = maze.race(t, { "thor" }, "#1a#")
  t.board:set_terrain(at.a, cracked)
  local function warning()
    return (maze.item(t:view("hover", { hover = at.a }), "icon", data.warnings.danger) or {}).chip
  end
  t:equal(warning(), "10% chance that you fall")
  thor.hp = data.traps.blast.damage
  t:equal(warning(), "20% chance that you fall")
  thor:add_status(data.statuses.second_wind)
  t:equal(warning(), nil)
end)
