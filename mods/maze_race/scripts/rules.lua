local cracks = require("cracks")
local finds = require("finds")
local lay_courses = require("courses")
local race = require("race")
local search = require("search")
local rules = tafl.data.maze_race.rules.standard

require("defeat")
require("flags")
require("pace")
require("side_effects")
require("sight")
require("turn")
require("views.dangers")
require("views.hover")
require("views.openings")
require("views.overlay")
require("views.panel")
require("views.summary")

---@type tafl.Rules
return {
  setup = function(ctx)
    local world, size = ctx.world, ctx.options.size
    local board = world:add_board({ width = size, height = size, terrain = rules.wall, dark = true })
    rules.generator(ctx, board, { floor = rules.floor, loop_chance = rules.loop_chance })

    local courses, taken = lay_courses(ctx)
    race.set_courses(courses)
    finds.scatter(ctx, taken)
    cracks.lay(ctx, taken)
    for seat = 1, world.seat_count do
      race.line_up(ctx, seat, world:player(seat).options.hero)
    end
  end,
  evaluate = search.evaluate,
  redeal = search.redeal,
}
