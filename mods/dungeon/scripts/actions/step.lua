local effects = require("tafl.effects")
local resources = require("resources")

---@type tafl.Action
return {
  refuse = function(ctx)
    return resources.shortfall(ctx.actor, "energy", resources.step_cost(ctx.actor))
  end,
  targets = function(ctx)
    return ctx.board:neighbours(ctx.actor.cell, true), "There are walls on every side"
  end,
  run = function(ctx)
    local hero = ctx.actor
    effects.change_stat(ctx, hero, "energy", -resources.step_cost(hero))
    if effects.walk(ctx, hero, { ctx.target }) then
      hero.walked = hero.walked + 1
    end
  end,
}
