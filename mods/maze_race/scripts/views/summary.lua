---The finishing order, and what befell each hero.
local lists = require("tafl.lists")
local panels = require("tafl.panels")
local parts = require("views.parts")
local race = require("race")
local tally = require("tally")
local turns = require("tafl.turns")

-- With more, the last of the full cards would be out of sight on a small screen.
local MOST_SEATS_IN_FULL = 2

---@param ctx tafl.Context
---@param hero tafl.Entity
---@param steps number|string
---@return table
local function result(ctx, hero, steps)
  local traps = tafl.text("Traps: {}", tally.of(hero, "traps_sprung"))
  local rewards = tafl.text("Rewards: {}", tally.of(hero, "rewards_taken"))
  local falls = tafl.text("Falls: {}", tally.of(hero, "defeats"))
  if ctx.world.seat_count > MOST_SEATS_IN_FULL then
    local name = ctx.world:player(hero.owner).name
    return panels.player(ctx, hero.owner, {
      card = steps == 0 and name or tafl.text("{} · steps to go: {}", name, steps),
      subtitle = tafl.text("{} · {} · {} · {}", hero.row, traps, rewards, falls),
    })
  end
  return parts.hero_card(ctx, hero, {
    { stat = "Steps from the goal", value = steps },
    {
      line = {
        { chip = traps, icon = "warning" },
        { chip = rewards, icon = "gift" },
        { chip = falls, icon = "skull" },
      },
    },
  })
end

tafl.view("summary", function(ctx)
  local standings = lists.map(turns.seats(ctx), function(seat)
    local hero = ctx.world:actor(seat)
    return { hero = hero, steps = race.steps_left(ctx, hero) }
  end)
  table.sort(standings, function(a, b)
    return a.steps < b.steps
  end)
  return lists.map(standings, function(standing)
    return result(ctx, standing.hero, standing.steps < math.huge and standing.steps or "No way")
  end)
end)
