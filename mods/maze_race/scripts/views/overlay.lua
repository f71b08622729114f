---What is drawn on the maze: starts and goals, the state of heroes and traps, and the power that is being aimed.
local aim = require("aim")
local lists = require("tafl.lists")
local parts = require("views.parts")
local race = require("race")
local turns = require("tafl.turns")
local data = tafl.data.maze_race
local marks = data.marks

---A seat's start and goal where they are lit. The active seat's goal shows even in the dark.
---@param ctx tafl.Context
---@param seat integer
---@return table
local function course_marks(ctx, seat)
  local course, color = race.course(seat), ctx.world:player(seat).color
  local is_active = seat == ctx.world.seat
  return {
    ctx.board:is_lit(course.start, ctx.seat)
      and not ctx.world:at(course.start, "hero")
      and { cells = course.start, shape = "outline", icon = marks.start.icon, color = color },
    (is_active or ctx.board:is_lit(course.goal, ctx.seat)) and {
      cells = course.goal,
      shape = "outline",
      icon = marks.goal.icon,
      text = tostring(seat),
      color = color,
      blink = is_active,
    },
  }
end

tafl.view("overlay", function(ctx)
  return lists.map(turns.seats(ctx), function(seat)
    local hero = ctx.world:actor(seat)
    local status = hero:statuses()[1]
    return {
      course_marks(ctx, seat),
      { entity = hero, bar = math.min(1, hero.hp / hero.health) },
      status and { cells = hero.cell, shape = "outline", color = status.color },
      seat == ctx.world.seat and { cells = hero.cell, shape = "ring", color = ctx.world:player(seat).color },
    }
  end)
end)

tafl.view("overlay", function(ctx)
  return lists.map(ctx.world:entities({ row = data.traps }), function(trap)
    return trap.spent and { entity = trap, dim = true } or nil
  end)
end)

tafl.view("overlay", function(ctx)
  local ability = parts.aimed_ability(ctx)
  local area = ability and aim.area(ctx:with({ row = ability }))
  return {
    area and { cells = area, shape = "fill", color = marks.range.color } or false,
    lists.map(parts.chosen_rivals(ctx), function(rival)
      return { cells = rival.cell, shape = "ring", icon = marks.target.icon, color = marks.target.color }
    end),
  }
end)
