---The finishing order, and what befell each hero.
local lists = require("tafl.lists")
local parts = require("views.parts")
local race = require("race")
local tally = require("tally")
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
    local hero = standing.hero
    return parts.hero_card(ctx, hero, {
      { stat = "Steps from the goal", value = standing.steps < math.huge and standing.steps or "No way" },
      {
        line = {
          { chip = tafl.text("Traps: {}", tally.of(hero, "traps_sprung")), icon = "warning" },
          { chip = tafl.text("Rewards: {}", tally.of(hero, "rewards_taken")), icon = "gift" },
          { chip = tafl.text("Falls: {}", tally.of(hero, "defeats")), icon = "skull" },
        },
      },
    })
  end)
end)
