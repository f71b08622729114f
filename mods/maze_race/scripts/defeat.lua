---Damage is logged, and a defeated hero begins again.
local race = require("race")
local tally = require("tally")
require("tafl.effects") -- declares "damage" and "defeat"

local FALLING_SECONDS = 0.5

local sent_back = tafl.event("sent_back", { optional = { "source" } })

tafl.on("damage", function(ctx)
  ctx.show.text("{} takes {} damage", ctx.entity, ctx.amount)
  ctx.record("damage", ctx.amount)
end)

tafl.on("defeat", function(ctx)
  local hero = ctx.entity
  if race.is_racer(ctx, hero) then
    local course = race.course(hero.owner)
    local from, start, flags_taken = hero.cell, course.start, course.taken or 0
    if flags_taken > 0 then
      ctx.show.text("{} falls, and is sent back to flag {}", hero, flags_taken)
    else
      ctx.show.text("{} falls, and is sent back to the start", hero)
    end
    if ctx.cause then
      ctx.show.to(hero.owner).banner("{} sends you back", ctx.cause)
    end
    ctx.show.pause(FALLING_SECONDS)
    ctx.show.flash({ from, start }, "magic")
    tally.add(ctx, hero, "defeats")
    ctx.record("defeats_of_" .. hero.row.id)
    hero:reset()
    hero:place(start, "sent_back")
    sent_back:emit({ entity = hero, from = from, source = ctx.source, cause = ctx.cause })
  end
end)
