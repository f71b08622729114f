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

---Every seat's hero, the leader first. Heroes who are level share a place, and are listed by seat.
---@param ctx tafl.Context
---@return { hero: tafl.Entity, place: integer }[]
function standings.ranked(ctx)
  local ranks = {}
  for seat = 1, ctx.world.seat_count do
    local hero = ctx.world:actor(seat)
    ranks[seat] = { hero = hero, seat = seat, score = standings.score(ctx, hero) }
  end
  table.sort(ranks, function(a, b)
    return a.score < b.score or a.score == b.score and a.seat < b.seat
  end)
  for index, rank in ipairs(ranks) do
    local ahead = ranks[index - 1]
    rank.place = ahead and ahead.score == rank.score and ahead.place or index
  end
  return ranks
end

return standings
