---Helpers for the tests of this game and of its add-ons.
local lists = require("tafl.lists")
local race = require("race")

local maze = {}

---Starts a race on a drawn maze. Digits are the seats' starts, and `g` is seat 1's goal, `h` seat 2's and `i` seat 3's.
---A goal that is not drawn lies in the top left corner, which should be a wall.
---@param t tafl.Test
---@param heroes string[]
---@param picture string
---@return table<string, tafl.Cell> cells
---@return tafl.Entity ... The heroes, in seat order.
function maze.race(t, heroes, picture)
  t:start({
    options = { size = 11, trap_percent = 0, reward_percent = 0 },
    seats = lists.map(heroes, function(hero)
      return { hero = hero }
    end),
  })
  local at = t:draw(picture, { dark = true })
  local courses, actors = {}, {}
  for seat = 1, #heroes do
    local goal = at[("ghi"):sub(seat, seat)] or t.board:cell(0, 0)
    courses[seat], actors[seat] = { start = at[tostring(seat)], goal = goal }, t.world:actor(seat)
  end
  race.set_courses(courses)
  return at, table.unpack(actors)
end

---Gives a seat further flags, after its drawn goal.
---@param seat integer
---@param ... tafl.Cell
function maze.add_flags(seat, ...)
  race.course(seat).later = { ... }
end

---Ends turns until the same seat is to play again, `count` times over.
---@param t tafl.Test
---@param count integer
function maze.skip_rounds(t, count)
  local last = t.world.turn + count * t.world.seat_count
  while t.world.turn < last do
    t:play("end_turn")
  end
end

---Skips the rounds that the active hero's power takes to charge.
---@param t tafl.Test
function maze.charge(t)
  maze.skip_rounds(t, t.world:actor(t.world.seat).ability.cooldown)
end

---The first of a view's items in which `key` has this value.
---@param items table[]
---@param key string
---@param value any
---@return table?
function maze.item(items, key, value)
  return lists.filter(items, function(item)
    return item[key] == value
  end)[1]
end

return maze
