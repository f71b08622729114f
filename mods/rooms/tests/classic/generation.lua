local contents = require("contents")
local difficulty = require("difficulty")
local generator = require("generator")
local run = require("run")
local staging = require("tests.helpers.staging")
local test = require("tafl.testing")
local data = tafl.data.rooms
local parameters = data.difficulty

local function objects(t, room, kind)
  return t.world:entities({ row = kind, board = t.world:board_of(room.entrance) })
end

local function room_at_level(t, level)
  local room = run.state().room
  for _ = 1, level do
    room = generator.generate(t, "ordinary", room, true)
  end
  return room
end

local function expect_in_spawn_area(t, room, cell)
  local area, x, y = room.template.spawn_area, t.world:board_of(cell):xy(cell)
  t:between(x - 1, area.left, area.right)
  t:between(y - 1, area.top, area.bottom)
end

test("a harder room starts from its parent's value, not from the base", function(t)
  t:start()
  run.state().room.parameters[parameters.trap_damage] = 20
  t:equal(room_at_level(t, 1).parameters[parameters.trap_damage], 24)
end)

test("parameters are rounded half up when used, except for speed", function(t)
  t:start()
  local room = room_at_level(t, 2)
  t:equal(room.parameters[parameters.trap_count], 12.5)
  t:equal(difficulty.value(room, parameters.trap_count), 13)
  t:equal(difficulty.value(room, parameters.trap_damage), 14)
  t:between(difficulty.value(room, parameters.enemy_speed), 3.96, 3.97)
end)

test("parameters stop at their limits", function(t)
  t:start()
  local room = room_at_level(t, 12)
  for _, row in ipairs(parameters) do
    t:equal(room.parameters[row], row.harder == "higher" and row.max or row.min, row.id)
  end
end)

test("ordinary rooms use every ordinary template and no other", function(t)
  t:start()
  local seen = {}
  for _ = 1, 30 do
    seen[room_at_level(t, 1).template.id] = true
  end
  t:equal(seen, { hall = true, gallery = true, court = true })
end)

test("a room's parameters give the number and the strength of its contents", function(t)
  t:start()
  local room = room_at_level(t, 1)
  local traps, enemies = objects(t, room, data.traps), objects(t, room, data.enemies.guard)
  local orbs = objects(t, room, data.pickups.shield_orb)
  t:equal({ #traps, #enemies, #orbs }, { 10, 4, 1 })
  t:equal({ traps[1].damage, enemies[1].damage, enemies[1].speed, orbs[1].duration }, { 12, 18, 3 * 1.15, 29 })
end)

test("contents and patrol points lie in the spawn area, and traps never overlap", function(t)
  for seed = 1, 10 do
    t:start({ seed = seed })
    local room = room_at_level(t, 6)
    for _, trap in ipairs(objects(t, room, data.traps)) do
      t:equal(#trap.cells, 4)
      t:equal(t.world:entities({ row = data.traps, within = trap.cells }), { trap })
      for _, cell in ipairs(trap.cells) do
        expect_in_spawn_area(t, room, cell)
      end
    end
    for _, enemy in ipairs(objects(t, room, data.enemies.guard)) do
      expect_in_spawn_area(t, room, enemy.cell)
      expect_in_spawn_area(t, room, tafl.vars_of(enemy).goal)
      expect_in_spawn_area(t, room, tafl.vars_of(enemy).next_goal)
    end
    expect_in_spawn_area(t, room, objects(t, room, data.pickups.shield_orb)[1].cell)
  end
end)

test("a trap that finds no place is skipped, but enemies and buffs may lie on anything", function(t)
  t:start()
  local room = staging.exit("normal").room
  for _, object in ipairs(objects(t, room)) do
    object:remove()
  end
  room.parameters[parameters.trap_count] = 2
  -- One trap, fifty attempts at the other, three guards with two points each, and an orb: all on one cell.
  for _ = 1, 1 + 50 + 3 * 3 + 1 do
    t:fix_dice(5, 2)
  end
  contents.fill(t, room)
  local traps = objects(t, room, data.traps)
  t:equal({ #traps, #t.world:entities({ within = traps[1].cell }) }, { 1, 5 })
end)

test("a room's rating starts at 1, and only a difficult exit raises it", function(t)
  t:start()
  t:equal(difficulty.rating(staging.leave(t, "normal")), 1)
  local harder = staging.leave(t, "difficult")
  t:equal(harder.depth, 2)
  t:between(difficulty.rating(harder), 1.15, 1.25)
end)

test("a trap that is too big for the spawn area is left out", function(t)
  t:start()
  local room = room_at_level(t, 1)
  t:equal({ #objects(t, room, data.traps), #objects(t, room, data.enemies) }, { 0, 4 })
end, { ["rooms.traps.spikes.size"] = { width = 2, height = 16 } })
