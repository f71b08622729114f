local charts = require("charts")
local check = require("checks.template")
local difficulty = require("difficulty")
local gaps = require("gaps")
local generator = require("generator")
local lanes = require("lanes")
local layout = require("layout")
local lists = require("tafl.lists")
local placement = require("placement")
local plans = require("plans")
local run = require("run")
local staging = require("tests.helpers.staging")
local test = require("tafl.testing")
local ways = require("ways")
local data = tafl.data.rooms

local ordinary = lists.filter(tafl.rows(data.templates), function(template)
  return template.kind == "ordinary"
end)

local function deep_room(t, template, level)
  local parent = { depth = 20, level = level, parameters = {} }
  for _ = 1, level do
    parent.parameters = difficulty.inherit(parent.parameters, true)
  end
  t:fix_dice(template)
  local room = generator.generate(t, "ordinary", parent)
  return room, t.world:board_of(room.entrance)
end

-- What is wrong with a picture whose exit is at its top right.
local function problem(picture)
  local width = #picture:match("[^\n]+")
  local _, height = picture:gsub("[^\n]+", "")
  local exits = { { x = width - 1, y = 0 } }
  local wall = data.terrain.wall
  return (check({ width = width, height = height, exits = exits, picture = picture, wall = wall }))
end

test("every exit of a picture must be within reach of steps and jumps", function(t)
  t:equal(problem(".~~.."), nil)
  t:equal(problem(".~~~.."), "no steps and jumps lead to the exit at (5,0)")
  t:equal(problem(".#..."), "no steps and jumps lead to the exit at (4,0)")
  t:equal(problem(".~#.."), "no steps and jumps lead to the exit at (4,0)")
end)

test("a picture may have no stranded floor, no blocked entrance and no unknown symbol", function(t)
  t:equal(problem(".....\n.~~~~\n~~~~."), "no steps and jumps lead to the floor at (4,2)")
  t:equal(problem("#.."), "the entrance at (0,0) is not floor")
  t:equal(problem(".?."), "no terrain has the symbol `?`, at (1,0)")
end)

test("there are at least a dozen ordinary templates, each with walls or gaps that fill its size", function(t)
  t:between(#ordinary, 12, 1000)
  for _, template in ipairs(ordinary) do
    t:between(#plans.features(template), 1, 1000, template.id)
    t:equal(#template.picture:gsub("%s", ""), template.width * template.height, template.id)
  end
end)

test("however crowded a room, nothing lies in a wall or a gap, and no exit or gem is behind spikes", function(t)
  t:start()
  for _, template in ipairs(ordinary) do
    local room, board = deep_room(t, template, 12)
    local chart = charts.of(t, board)
    local costs = ways.costs(chart, chart.places[room.entrance])
    for _, object in ipairs(t.world:entities({ board = board })) do
      for _, cell in ipairs(object.cells) do
        t:equal(gaps.is_firm(board, cell), true, template.id)
      end
      t:between(board:span(room.entrance, object.cell), object.safe_distance, 1000, template.id)
      t:equal(object.row ~= data.pickups.gem or costs[chart.places[object.cell]] ~= nil, true, template.id)
    end
    for _, exit in ipairs(template.exits) do
      t:between(costs[chart.places[layout.cell(board, exit.x, exit.y)]], 1, 1000, template.id)
    end
  end
end)

test("spikes that bar the way are taken out, the newest first", function(t)
  t:start()
  local room, board = deep_room(t, data.templates.bridges, 0)
  for _, object in ipairs(t.world:entities({ board = board })) do
    object:remove()
  end
  local harmless = t.world:spawn(data.traps.spikes, layout.cell(board, 3, 5))
  for _, x in ipairs({ 6, 8 }) do
    for _, y in ipairs({ 1, 9 }) do
      t.world:spawn(data.traps.spikes, layout.cell(board, x, y))
    end
  end
  placement.clear_the_way(t, room)
  t:equal({ harmless.exists, #charts.spikes(t, board) }, { true, 4 })
end)

test("a guard's route is a straight line over firm ground", function(t)
  t:start()
  for _, template in ipairs(ordinary) do
    local _, board = deep_room(t, template, 3)
    for _, guard in ipairs(t.world:entities({ row = data.enemies.guard, board = board })) do
      local route = tafl.vars_of(guard)
      local x, y = board:xy(route.goal)
      local other_x, other_y = board:xy(route.next_goal)
      t:equal(x == other_x or y == other_y, true, template.id)
      for _, cell in ipairs(lanes.extend(board, { route.goal }, route.next_goal)) do
        t:equal(gaps.is_firm(board, cell), true, template.id)
      end
    end
  end
end)

test("at the highest level, nothing hits a runner who stays at the entrance for two seconds", function(t)
  for _, template in ipairs(ordinary) do
    t:start()
    run.enter(t, (deep_room(t, template, 30)))
    staging.hold(t, "wait", 16)
    t:equal(t.world:actor(1).hp, 100, template.id)
  end
end)

test("gems lie in nooks, one in each", function(t)
  t:start()
  local _, board = deep_room(t, data.templates.vault, 12)
  local nooks = plans.nooks(data.templates.vault)
  t:equal(#t.world:entities({ row = data.pickups.gem, board = board }), #nooks)
  for _, nook in ipairs(nooks) do
    t:equal(t.world:at(layout.cell(board, nook.x, nook.y)).row, data.pickups.gem)
  end
end)

test("a template's emphasis counts in its own room, and is not inherited", function(t)
  t:start()
  local jets, room = data.difficulty.jet_count, deep_room(t, data.templates.furnace, 0)
  t:equal(difficulty.value(room, jets), jets.base * data.templates.furnace.emphasis.jet_count)
  t:equal(room.parameters[jets], jets.base)
end)

test("a count's fraction is the chance of one more", function(t)
  t:start()
  local seen = {}
  for _ = 1, 20 do
    local _, board = deep_room(t, data.templates.hall, 0)
    seen[#t.world:entities({ row = data.jets, board = board })] = true
  end
  t:equal(seen, { [0] = true, [1] = true })
end)

test("templates and objects wait for their depth, and no template comes twice in a run", function(t)
  for seed = 1, 4 do
    t:start({ seed = seed })
    local seen = {}
    for depth = 1, 9 do
      local template = staging.leave(t, "normal").template
      t:equal(seen[template], nil, template.id)
      seen[template] = true
      t:between(template.first_depth, 0, depth, template.id)
      for _, object in ipairs(t.world:entities({ row = data.objects, board = t.board })) do
        t:between(object.count.first_depth, 0, depth, object.row.id)
      end
    end
  end
end)
