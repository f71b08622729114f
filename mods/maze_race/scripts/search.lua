---What Thinker needs. Like the game's own bots, it takes it that the dark holds no walls.
local bots = require("tafl.bots")
local cracks = require("cracks")
local finds = require("finds")
local flags = require("flags")
local lists = require("tafl.lists")
local race = require("race")

local rules = tafl.data.maze_race.rules.standard

local search = {}

---Judges by the walks that are left. A lone racer cannot lose, so it is judged by how near it is.
---@param ctx tafl.Context
---@return number
function search.evaluate(ctx)
  if ctx.world.seat_count == 1 then
    return rules.clear_lead / (rules.clear_lead + race.steps_left(ctx, ctx.actor))
  end
  return bots.race_chance(ctx, function(seat)
    return race.steps_left(ctx, ctx.world:actor(seat))
  end, rules.clear_lead)
end

---@param ctx tafl.Context
function search.clear_the_dark(ctx)
  local board, seat = ctx.board, ctx.seat
  local dark_walls = lists.filter(board:find(rules.wall), function(cell)
    return not board:is_lit(cell, seat)
  end)
  board:set_terrain(dark_walls, rules.floor)
end

---Scatters new finds wherever the seat cannot tell that there are none.
---@param ctx tafl.Context
function search.redeal(ctx)
  local taken = {}
  for _, entity in ipairs(ctx.world:entities({ board = ctx.board })) do
    taken[entity.cell] = true
  end
  for seat = 1, ctx.world.seat_count do
    local course = race.course(seat)
    taken[course.start], taken[course.goal] = true, true
    for _, flag in ipairs(flags.later(seat)) do
      taken[flag] = true
    end
  end
  cracks.redeal(ctx, taken)
  finds.scatter(ctx, taken, ctx.seat)
  search.clear_the_dark(ctx)
end

return search
