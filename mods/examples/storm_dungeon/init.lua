local effects = require("tafl.effects")
local heroes = require("dungeon.heroes")

tafl.on("damage", function(ctx)
  ctx.show.text("{} takes {} damage", ctx.entity, ctx.amount)
end)

tafl.on("defeat", function(ctx)
  local hero = ctx.entity
  ctx.show.text("{} is struck down, and wakes up back at the start", hero)
  ctx.record("defeats", 1, { cell = hero.cell })
  -- Without a value of its own, `hp` reads as full health.
  hero.hp = nil
  effects.teleport(ctx:with({ row = ctx.cause }), hero, heroes.start(ctx, hero.owner))
end)

tafl.view("dungeon.hero_card", function(ctx)
  return { bar = "Health", value = ctx.entity.hp, max = ctx.entity.health }
end)
