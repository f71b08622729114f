---Who leads, by what everyone can see: the flags that are left, and then the straight way to the next one.
local flags = require("flags")
local race = require("race")

local standings = {}

---The steps to a hero's next flag if there were no walls.
---@param ctx tafl.Context
---@param hero tafl.Entity
---@return integer
function standings.span(ctx, hero)
  return ctx.board:span(hero.cell, race.course(hero.owner).goal)
end

---Lower is better. A hero who is not in the race is behind all who are.
---@param ctx tafl.Context
---@param hero tafl.Entity
---@return number
function standings.score(ctx, hero)
  if not (hero.cell and race.is_racer(ctx, hero)) then
    return math.huge
  end
  local longer_than_any_span = ctx.board.width + ctx.board.height
  return #flags.later(hero.owner) * longer_than_any_span + standings.span(ctx, hero)
end

---A hero's place, from 1. Heroes who are level share one.
---@param ctx tafl.Context
---@param hero tafl.Entity
---@return integer
function standings.place(ctx, hero)
  local place, score = 1, standings.score(ctx, hero)
  for seat = 1, ctx.world.seat_count do
    if standings.score(ctx, ctx.world:actor(seat)) < score then
      place = place + 1
    end
  end
  return place
end

return standings
