local resources = require("resources")
local routes = require("routes")
local wind = require("wind")
local rules = tafl.data.dungeon.rules.standard

---@type tafl.Action
return {
  preview = function(ctx)
    return wind.corridor(ctx.board, ctx.actor.cell)
  end,
  run = function(ctx)
    ctx.show.flash(wind.corridor(ctx.board, ctx.actor.cell), ctx.row)
    resources.change(ctx, "energy", wind.energy(ctx.board, ctx.actor.cell, ctx.row))
  end,
  -- Bots wait for a longer corridor, if they reach one before their mana overflows.
  hint = function(ctx)
    local hero, way = ctx.actor, routes.plan(ctx)
    local gain = wind.energy(ctx.board, hero.cell, ctx.row)
    if gain == ctx.row.amount or #way <= hero.energy + gain then
      return true
    end
    local horizon = hero.energy + routes.steps_to_gain(rules.mana_cap - hero.mana)
    for steps, cell in ipairs(way) do
      if steps > horizon then
        break
      elseif wind.energy(ctx.board, cell, ctx.row) > gain then
        return false
      end
    end
    return true
  end,
}
