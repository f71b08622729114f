local finds = require("finds")
local lay_courses = require("courses")
local race = require("race")
local search = require("search")
local rules = tafl.data.maze_race.rules.standard

require("defeat")
require("sight")
require("turn")
require("views.hover")
require("views.overlay")
require("views.panel")
require("views.summary")

return {
  ---@param ctx tafl.Context
  setup = function(ctx)
    local world, size = ctx.world, ctx.options.size
    local board = world:add_board({ width = size, height = size, terrain = rules.wall, dark = true })
    rules.generator(ctx, board, { floor = rules.floor, loop_chance = rules.loop_chance })

    local courses, taken = lay_courses(ctx)
    race.set_courses(courses)
    finds.scatter(ctx, taken)
    for seat, course in ipairs(courses) do
      local hero = world:spawn(world:player(seat).options.hero, nil, { owner = seat })
      world:set_actor(seat, hero)
      hero:place(course.start, "setup")
    end
  end,
  evaluate = search.evaluate,
  redeal = search.redeal,
}
