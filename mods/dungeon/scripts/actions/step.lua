local effects = require("tafl.effects")
local lists = require("tafl.lists")
local resources = require("resources")
local walks = require("walks")

---@type tafl.Action
return {
  targets = function(ctx)
    local hero = ctx.actor
    local shortfall = resources.shortfall(hero, "energy", resources.step_cost(hero))
    if shortfall then
      return {}, hero.energy > 0 and shortfall or "No energy left to step. End your turn when you are ready"
    end
    return ctx.board:neighbours(hero.cell, true), "There are walls on every side"
  end,
  run = function(ctx)
    local hero = ctx.actor
    effects.change_stat(ctx, hero, "energy", -resources.step_cost(hero))
    if effects.walk(ctx, hero, { ctx.target }) then
      hero.walked = hero.walked + 1
    end
  end,
  shortcut = function(ctx)
    return lists.map(walks.to(ctx, ctx.target) or {}, function(cell)
      return { ctx.row, cell }
    end)
  end,
}
