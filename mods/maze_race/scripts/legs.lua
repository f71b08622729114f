---Lays out courses of several flags, so that each leg is as long and as hard for one seat as for another.
local lists = require("tafl.lists")
local rules = tafl.data.maze_race.rules.standard

---One walking distance for everyone's next leg, which no seat's part of the maze is too small for.
---@param ctx tafl.Context
---@param routes tafl.Cell[][] Each seat's start, and its flags so far.
---@return integer
local function leg_length(ctx, routes)
  local length = ctx.board.width * rules.leg_percent // 100 + ctx.dice:between(-rules.leg_spread, rules.leg_spread)
  for _, route in ipairs(routes) do
    local cells, steps = ctx.board:reach(route[#route], math.max(1, length))
    length = steps[cells[#cells]]
  end
  return length
end

---The steps by which a seat's first leg is shorter, to make up for moving later.
---@param ctx tafl.Context
---@param seat integer
---@return integer
local function head_start(ctx, seat)
  return math.floor(rules.head_start * (seat - 1) / ctx.world.seat_count + 0.5)
end

---How badly a cell would do as a route's next flag. Of two ways of one length, the straighter is easier to find, and
---so is one that leads back to where the hero has been.
---@param board tafl.Board
---@param route tafl.Cell[]
---@param cell tafl.Cell
---@param length integer The walk to it.
---@return integer
local function misfit(board, route, cell, length)
  local total = math.abs(board:span(route[#route], cell) - length * rules.straightness // 100)
  for index = 1, #route - 1 do
    total = total + math.max(0, length * rules.spacing // 100 - board:span(route[index], cell))
  end
  return total
end

---The best of the free cells that are `length` steps on, or failing that, of the farthest short of it.
---@param ctx tafl.Context
---@param route tafl.Cell[]
---@param length integer
---@param taken table<tafl.Cell, boolean>
---@return tafl.Cell
local function next_flag(ctx, route, length, taken)
  local cells, steps = ctx.board:reach(route[#route], math.max(1, length))
  local free = lists.filter(cells, function(cell)
    return not taken[cell]
  end)
  -- In a crowded maze, flags share cells.
  local places = free[1] and free or cells
  local farthest = steps[places[#places]]
  local equals = lists.filter(places, function(cell)
    return steps[cell] == farthest
  end)
  return lists.least(ctx.dice:shuffled(equals), function(cell)
    return misfit(ctx.board, route, cell, farthest)
  end) --[[@as tafl.Cell]]
end

---@param ctx tafl.Context
---@param starts tafl.Cell[] One for each seat.
---@param count integer The flags of each course.
---@return maze_race.Course[] courses
---@return table<tafl.Cell, boolean> taken Every start and flag.
return function(ctx, starts, count)
  local routes, taken = {}, {}
  for seat, start in ipairs(starts) do
    routes[seat], taken[start] = { start }, true
  end
  for leg = 1, count do
    local length = leg_length(ctx, routes)
    for seat, route in ipairs(routes) do
      local flag = next_flag(ctx, route, leg == 1 and length - head_start(ctx, seat) or length, taken)
      route[#route + 1], taken[flag] = flag, true
    end
  end
  local courses = lists.map(routes, function(route)
    return { start = route[1], goal = route[2], later = table.move(route, 3, #route, 1, {}), taken = 0 }
  end)
  return courses, taken
end
