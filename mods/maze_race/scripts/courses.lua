---Lays out a start and a goal for each seat, so that all have as far to go. Without the option `flags`, the race is
---one leg, as long as the maze allows.
local lay_legs = require("legs")
local lists = require("tafl.lists")
local turns = require("tafl.turns")
local starts = tafl.data.maze_race.starts

---@param fraction number
---@param size integer
---@return integer
local function odd_coordinate(fraction, size)
  return 1 + 2 * math.floor(fraction * (size - 3) / 2)
end

---@param board tafl.Board
---@param seat integer
---@return tafl.Cell
local function start_of(board, seat)
  local place = starts[seat] or error(("the table `starts` has no row for seat %d"):format(seat))
  return board:cell(odd_coordinate(place.x, board.width), odd_coordinate(place.y, board.height))
end

---The free cells that are `length` steps from `start`, or failing that, the farthest short of it.
---@param board tafl.Board
---@param start tafl.Cell
---@param length integer
---@param taken table<tafl.Cell, boolean>
---@return tafl.Cell[]
local function possible_goals(board, start, length, taken)
  local cells, steps = board:reach(start, length)
  local goals = {}
  for index = #cells, 1, -1 do
    local cell = cells[index]
    if goals[1] and steps[cell] < steps[goals[1]] then
      break
    end
    goals[#goals + 1] = not taken[cell] and cell or nil
  end
  return goals
end

---@param ctx tafl.Context
---@return maze_race.Course[] courses
---@return table<tafl.Cell, boolean> taken Every start and goal.
return function(ctx)
  local board, taken, length = ctx.board, {}, math.maxinteger
  local start_cells = lists.map(turns.seats(ctx), function(seat)
    return start_of(board, seat)
  end)
  -- The first is the option's id beside an old add-on that has a `flags` of its own.
  local legs = ctx.options.maze_race__flags or ctx.options.flags
  if legs then
    return lay_legs(ctx, start_cells, legs)
  end
  for _, start in ipairs(start_cells) do
    local cells, steps = board:reach(start)
    taken[start] = true
    length = math.min(length, steps[cells[#cells]] or 0)
  end
  local courses = {}
  for seat, start in ipairs(start_cells) do
    local goal = ctx.dice:pick(possible_goals(board, start, length, taken))
      or error(("the maze leaves no room for the goal of seat %d"):format(seat))
    taken[goal] = true
    courses[seat] = { start = start, goal = goal }
  end
  return courses, taken
end
