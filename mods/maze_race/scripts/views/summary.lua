---The finishing order.
local lists = require("tafl.lists")
local parts = require("views.parts")
local race = require("race")
local turns = require("tafl.turns")

tafl.view("summary", function(ctx)
  local standings = lists.map(turns.seats(ctx), function(seat)
    local hero = ctx.world:actor(seat)
    return { hero = hero, steps = race.steps_left(ctx, hero) }
  end)
  table.sort(standings, function(a, b)
    return a.steps < b.steps
  end)
  return lists.map(standings, function(standing)
    local steps = standing.steps < math.huge and tostring(standing.steps) or "no way"
    return parts.hero_card(ctx, standing.hero, { stat = "Steps from the goal", value = steps })
  end)
end)
