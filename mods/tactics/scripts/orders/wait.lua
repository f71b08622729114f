local units = require("units")

---@type tactics.Order
return {
  run = function(ctx)
    -- Most of the enemy waits every round, which would bury the rest of the log.
    if ctx.actor.owner == units.PLAYER then
      ctx.show.text("{} waits", ctx.actor)
    end
  end,
}
