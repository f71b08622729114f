local test = require("tafl.testing")
local maze = require("maze")
local traps = require("traps")
local data = tafl.data.dungeon

---Seat 1 steps to the right, onto a trap with this effect.
local function spring(t, id)
  local hero = t.world:actor(1)
  t:fix_dice(data.traps[id])
  t:play("step", t.board:offset(hero.cell, 1, 0))
  return hero
end

---Starts in a real maze, with a hidden trap to the right of seat 1.
local function start_by_a_trap(t, seed)
  t:start({ seed = seed })
  local cell = t.board:cell(2, 1)
  t.board:set_terrain(cell, data.terrain.floor)
  traps.clear(t, cell)
  t.world:spawn(data.objects.trap, cell, { hidden = true })
end

test("a sprung trap is removed and described, and the step is still paid for", function(t)
  t:start()
  t:draw("1^2*")
  local hero = spring(t, "anti_mana")
  t:equal({ traps.find(t), hero.energy }, { {}, 2 })
  t:contains(t:log(), "Anti-Mana: Lose 3 mana.")
end)

test("the effects are equally likely", function(t)
  local counts = {}
  for seed = 1, 100 * #data.traps do
    start_by_a_trap(t, seed)
    t:play("step", t.board:cell(2, 1))
    local name = t:log():match("springs a trap! (.-):")
    counts[name] = (counts[name] or 0) + 1
  end
  for _, row in ipairs(data.traps) do
    t:between(counts[row.name], 70, 130, row.name)
  end
end)

test("drains can leave a debt", function(t)
  t:start()
  t:draw("1^^2*")
  t.world:actor(1).mana = 1
  t:equal(spring(t, "anti_mana").mana, -2)
  t:equal(spring(t, "energy_drain").energy, -2)
end)

test("a past life changes the class and the ability, and nothing else", function(t)
  for seed = 1, 20 do
    t:start({ seed = seed, seats = { { class = "warrior" }, {} } })
    t:draw("1^2*")
    local hero = spring(t, "past_life")
    t:equal({ hero.energy, hero.mana, hero.walked }, { 2, 3, 1 })
    t:refused("wall_breaker")
    t:contains(t.world:actions(), hero.row.ability)
  end
end)

test("a respawn replaces every trap with hidden ones, away from heroes and the chamber", function(t)
  for seed = 1, 20 do
    start_by_a_trap(t, seed)
    local old = traps.find(t)[1]
    old:reveal()
    local hero = spring(t, "trap_respawn")
    t:equal({ old.exists, hero.cell }, { false, t.board:cell(2, 1) })
    t:between(#traps.find(t), 1, 30)
    t:equal(traps.find(t, { hero.cell, t.world:actor(2).cell }), {})
    for _, trap in ipairs(traps.find(t)) do
      t:equal({ trap:is_seen_by(1), t.board:terrain(trap.cell) }, { false, data.terrain.floor })
    end
  end
end)

test("a teleport stays within the zone", function(t)
  for seed = 1, 20 do
    start_by_a_trap(t, seed)
    local hero = spring(t, "teleport")
    t:equal(hero.cell == t.board:cell(2, 1), false)
    t:equal(maze.zone_of(t.board, hero.cell).row, data.zones.outer)
  end
end)

test("a teleport springs nothing where it lands, and with nowhere to land does nothing", function(t)
  for picture, x in pairs({ ["#1^*^#2"] = 4, ["#1^*##2"] = 2 }) do
    t:start()
    local at = t:draw(picture)
    t.board:set_terrain(at["1"], data.terrain.chamber)
    t:equal(spring(t, "teleport").cell, t.board:cell(x, 0))
    t:equal(t.world:actor(1).traps_sprung, 1)
  end
end)
