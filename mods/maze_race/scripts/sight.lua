---Each seat lights the maze for itself, and what is lit stays lit.
local race = require("race")
require("finds") -- declares "find_triggered"

---@param ctx tafl.Context
---@param hero tafl.Entity
local function look_around(ctx, hero)
  if hero.cell and race.is_racer(ctx, hero) then
    ctx.board:light(ctx.board:square(hero.cell, hero.vision), hero.owner)
  end
end

-- Early, so that the place is seen before a trap there sends the hero away.
tafl.on("enter", function(ctx)
  look_around(ctx, ctx.entity)
end, { priority = 1 })

-- Vision also grows while a hero stands still: a reward is taken, or a status runs out.
tafl.on("maze_race.find_triggered", function(ctx)
  look_around(ctx, ctx.entity)
end)

tafl.on("turn_start", function(ctx)
  look_around(ctx, ctx.actor)
end)
