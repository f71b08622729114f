local effects = require("tafl.effects")

---Heals up to base health, and removes the statuses in `cures`.
---@param ctx maze_race.FindContext
return function(ctx)
  effects.heal(ctx, ctx.target, ctx.target.health)
  for _, status in ipairs(ctx.row.cures) do
    ctx.target:remove_status(status)
  end
end
