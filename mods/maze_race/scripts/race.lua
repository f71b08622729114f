---Each hero's course, and who wins.
local guess = require("guess")
local lists = require("tafl.lists")
local turns = require("tafl.turns")
local rules = tafl.data.maze_race.rules.standard

local race = {}

---@class maze_race.Course
---@field start tafl.Cell Where a fall leads back to.
---@field goal tafl.Cell The next flag.
---@field later? tafl.Cell[] The flags after it.
---@field taken? integer How many came before it.

---@param seat integer
---@return maze_race.Course
function race.course(seat)
  return tafl.vars.courses[seat]
end

---@param courses maze_race.Course[] One for each seat.
function race.set_courses(courses)
  tafl.vars.courses = courses
end

---Puts a seat's hero on its start.
---@param ctx tafl.Context
---@param seat integer
---@param row tafl.Row
function race.line_up(ctx, seat, row)
  local hero = ctx.world:spawn(row, nil, { owner = seat })
  ctx.world:set_actor(seat, hero)
  hero:place(race.course(seat).start, "setup")
end

---Whether an entity is some seat's own hero, and so has a course.
---@param ctx tafl.Context
---@param entity tafl.Entity
---@return boolean
function race.is_racer(ctx, entity)
  return entity.owner ~= nil and ctx.world:actor(entity.owner) == entity
end

---The walk to a hero's last flag, which is infinite if there is no way. A bot takes it that the dark holds no walls.
---@param ctx tafl.Context
---@param hero tafl.Entity
---@param from? tafl.Cell By default, where the hero stands.
---@return number
function race.steps_left(ctx, hero, from)
  if not race.is_racer(ctx, hero) then
    return math.huge
  end
  local board, course = ctx.board, race.course(hero.owner)
  local steps, previous = board:best_case_distance(from or hero.cell, course.goal) or math.huge, course.goal
  for _, flag in ipairs(course.later or {}) do
    steps, previous = steps + (board:best_case_distance(previous, flag) or math.huge), flag
  end
  return steps
end

---The cell that is nearest to the actor's next flag, unless the actor is as near already.
---@param ctx tafl.Context
---@param cells tafl.Cell[]
---@return tafl.Cell?
function race.best_progress(ctx, cells)
  local steps_from = guess.steps_to(ctx, race.course(ctx.actor.owner).goal)
  local best, steps = lists.least(cells, steps_from)
  return best and steps < steps_from(ctx.actor.cell) and best or nil
end

tafl.on("enter", function(ctx)
  local hero = ctx.entity
  if not ctx.world.over and race.is_racer(ctx, hero) and hero.cell == race.course(hero.owner).goal then
    ctx.world:finish({ winners = hero.owner, reason = tafl.text("{} reached the goal", hero) })
  end
end)

tafl.on("round_end", function(ctx)
  turns.finish_at_limit(ctx, rules.round_limit, function(seat)
    return -race.steps_left(ctx, ctx.world:actor(seat))
  end, { reason = tafl.text("Nearest to the goal after round {}", ctx.world.round), one_winner = true })
end)

return race
