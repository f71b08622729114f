---A course of several legs. Its `start` and `goal` are those of the leg that is being run, so a flag that is taken
---becomes the place to which a fall leads back.
local race = require("race")
local data = tafl.data.maze_race

local flags = {}

local flag_taken = tafl.event("flag_taken")

---The flags that come after a seat's present goal.
---@param seat integer
---@return tafl.Cell[]
function flags.later(seat)
  return race.course(seat).later or {}
end

---@param seat integer
---@return integer number Which flag the seat is running for, from 1.
---@return integer count How many its course has.
function flags.progress(seat)
  local number = (race.course(seat).taken or 0) + 1
  return number, number + #flags.later(seat)
end

---@param ctx tafl.Context
---@param hero tafl.Entity
local function take_flag(ctx, hero)
  local course, number, count = race.course(hero.owner), flags.progress(hero.owner)
  course.start, course.taken = course.goal, number
  course.goal = table.remove(course.later, 1)
  ctx.record("flags_taken", 1, { cell = hero.cell })
  ctx.show.sound("door")
  ctx.show.flash(hero.cell, data.marks.flag)
  ctx.show.text("{} takes flag {} of {}", hero, number, count)
  if number + 1 == count then
    ctx.show.banner("{} is on the last leg", hero)
  end
  flag_taken:emit({ entity = hero, cell = hero.cell, number = number })
end

-- Before `race`, for which any goal that is reached is the end.
tafl.on("enter", function(ctx)
  local hero = ctx.entity
  if race.is_racer(ctx, hero) and hero.cell == race.course(hero.owner).goal and flags.later(hero.owner)[1] then
    take_flag(ctx, hero)
  end
end, { priority = 1 })

return flags
