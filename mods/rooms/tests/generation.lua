local staging = require("tests.helpers.staging")
local test = require("tafl.testing")
local data = tafl.data.rooms
local parameters = data.difficulty

local function objects(t, room, kind)
  return t.world:entities({ row = kind, board = t.world:board_of(room.entrance) })
end

test("a normal exit keeps the level and every parameter", function(t)
  t:start()
  local parent = staging.leave(t, "difficult")
  local room = staging.exit("normal").room
  t:equal(room.level, 1)
  for _, parameter in ipairs(parameters) do
    t:equal(room.parameters[parameter], parent.parameters[parameter], parameter.id)
  end
end)

test("each difficult exit adds a level and multiplies every parameter by its coefficient", function(t)
  t:start()
  staging.leave(t, "difficult")
  local room = staging.leave(t, "difficult")
  t:equal(room.level, 2)
  for _, row in ipairs(parameters) do
    t:equal(room.parameters[row], row.base * row.coefficient * row.coefficient, row.id)
  end
end)

test("a coefficient that would make rooms easier is rejected", function(t)
  local check = require("checks.parameter")
  local function faulty_column(harder, coefficient)
    return (select(2, check({ harder = harder, coefficient = coefficient, min = 0, max = 9 })))
  end
  t:equal({ faulty_column("higher", 0.9), faulty_column("lower", 1.1) }, { "coefficient", "coefficient" })
  t:equal({ faulty_column("higher", 1), faulty_column("lower", 1), faulty_column("lower", 0.9) }, {})
end)

test("only a room that is harder than its parent has a medkit, just east of the entrance", function(t)
  t:start()
  local room = staging.leave(t, "difficult")
  local medkits = objects(t, room, data.pickups.medkit)
  t:equal({ #medkits, medkits[1].cell }, { 1, t.board:offset(room.entrance, 1, 0) })
  t:equal(objects(t, staging.exit("normal").room, data.pickups.medkit), {})
end)

test("traps come first, then enemies, then buffs", function(t)
  t:start()
  local order = ""
  for _, object in ipairs(objects(t, staging.exit("normal").room)) do
    order = order .. (tafl.is(object, data.traps) and "t" or tafl.is(object, data.enemies) and "e" or "b")
  end
  t:equal(order:match("^t+e+b+$"), order)
end)

test("a parameter's least value may not be above its greatest", function(t)
  local check = require("checks.parameter")
  t:equal(check({ harder = "higher", coefficient = 1, min = 9, max = 9 }), nil)
  t:equal(check({ harder = "higher", coefficient = 1, min = 10, max = 9 }), "`min` is above `max`, which is 9")
end)

test("a parameter may set only a column that holds a number", function(t)
  local check = require("checks.object")
  local function problem(column)
    return (check(setmetatable({ parameters = { [column] = parameters.trap_damage } }, {
      __index = function(_, key)
        return data.traps.spikes[key]
      end,
    })))
  end
  t:equal(problem("damage"), nil)
  t:contains(problem("symbol"), "cannot set `symbol`")
  t:contains(problem("speed"), "cannot set `speed`")
end)

-- What is wrong with a template of five by three cells.
local function template_problem(kind, exits, spawn_area)
  return (require("checks.template")({ width = 5, height = 3, kind = kind, exits = exits, spawn_area = spawn_area }))
end

test("a spawn area lies inside its room, and has at least one cell", function(t)
  local function problem(left, top, right, bottom)
    return template_problem("finish", {}, { left = left, top = top, right = right, bottom = bottom })
  end
  t:equal(problem(4, 2, 4, 2), nil)
  t:equal(problem(0, 0, 5, 2), "the spawn area reaches outside the 5 by 3 room")
  t:equal(problem(0, 0, 4, 3), "the spawn area reaches outside the 5 by 3 room")
  t:equal(problem(3, 0, 2, 2), "the spawn area has no cells")
  t:equal(problem(0, 2, 4, 1), "the spawn area has no cells")
end)

test("every room but the finish needs an exit, and each exit a cell of its own inside the room", function(t)
  local function problem(...)
    return template_problem("ordinary", { ... })
  end
  t:equal(problem({ x = 4, y = 0 }, { x = 4, y = 2 }), nil)
  t:equal(problem(), "only a finish room may have no exit")
  t:equal(problem({ x = 5, y = 0 }), "the exit at (5,0) is outside the 5 by 3 room")
  t:equal(problem({ x = 4, y = 3 }), "the exit at (4,3) is outside the 5 by 3 room")
  t:equal(problem({ x = 0, y = 1 }), "the exit at (0,1) lies on the entrance")
  t:equal(problem({ x = 4, y = 0 }, { x = 4, y = 0 }), "the exit at (4,0) lies on another exit")
end)

test("a parameter's curve follows it through every harder door, with and without its limit", function(t)
  local fuse = parameters.bomb_fuse
  local curve = require("curve")(fuse)
  t:equal({ curve.values[1], curve.values[2] }, { fuse.base, fuse.base * fuse.coefficient })
  t:equal({ curve.values[#curve.values], curve.unlimited[#curve.values] < fuse.min }, { fuse.min, true })
end)
