---What is drawn on the maze: starts and goals, the state of heroes and traps, and the power that is being aimed.
local aim = require("aim")
local flags = require("flags")
local lists = require("tafl.lists")
local panels = require("tafl.panels")
local parts = require("views.parts")
local race = require("race")
local turns = require("tafl.turns")
local data = tafl.data.maze_race
local marks = data.marks

---A seat's start and goal where they are lit. The viewer's goal and the active seat's are flags, and show even in
---the dark. Any other goal is only its seat's number, so that nobody races to the wrong flag.
---@param ctx tafl.Context
---@param seat integer
---@return table
local function course_marks(ctx, seat)
  local course, color = race.course(seat), ctx.world:player(seat).color
  local has_flag, is_free = parts.has_flag(ctx, seat), not ctx.world:at(course.goal, "hero")
  local flag = flags.later(seat)[1] and marks.flag or marks.goal
  return {
    parts.is_seen(ctx, course.start)
      and not ctx.world:at(course.start, "hero")
      and { cells = course.start, icon = marks.start.icon, color = color },
    (has_flag or parts.is_seen(ctx, course.goal)) and {
      cells = course.goal,
      shape = "outline",
      icon = is_free and has_flag and flag.icon,
      text = is_free and not has_flag and seat,
      color = color,
      blink = seat == ctx.world.mover,
    },
  }
end

tafl.view("overlay", function(ctx)
  return lists.map(turns.seats(ctx), function(seat)
    local hero = ctx.world:actor(seat)
    return {
      course_marks(ctx, seat),
      {
        entity = hero,
        text = ctx.world.seat_count > 1 and seat,
        bar = hero.hp < hero.health and hero.hp / hero.health,
      },
      panels.status_badges(hero),
    }
  end)
end)

-- The viewer's later flags, faintly, so that they can look out for the way there.
tafl.view("overlay", function(ctx)
  local later = ctx.seat and flags.later(ctx.seat) or {}
  return lists.map(later, function(cell, index)
    local mark = index == #later and marks.goal or marks.flag
    return { cells = cell, icon = mark.icon, color = marks.spent.color }
  end)
end)

tafl.view("overlay", function(ctx)
  return lists.map(ctx.world:entities({ row = data.traps }), function(trap)
    return trap.spent and { entity = trap, color = marks.spent.color } or nil
  end)
end)

---The cells among the next picks. The range's fill hides them, so they get dots unless they are all of it.
---@param ctx tafl.Context
---@return tafl.Cell[]
local function cells_to_pick(ctx)
  local targets = ctx.world:targets(ctx.aim.action, table.unpack(ctx.aim.targets))
  return lists.filter(type(targets) == "table" and targets or {}, function(target)
    return math.type(target) == "integer"
  end)
end

tafl.view("overlay", function(ctx)
  local ability = parts.aimed_ability(ctx)
  local area = ability and aim.area(ctx:with({ row = ability }))
  local picks = area and cells_to_pick(ctx)
  -- Phase strikes nobody, and its range is no square.
  local is_shaded = area and ability ~= data.abilities.phase
  return {
    is_shaded and { cells = area, shape = "fill", color = marks.range.color } or false,
    is_shaded and #picks < #area and { cells = picks, shape = "dot" } or false,
    lists.map(parts.chosen_rivals(ctx), function(rival)
      return { cells = rival.cell, shape = "ring", icon = marks.target.icon, color = marks.target.color }
    end),
  }
end)
