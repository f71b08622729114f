local effects = require("tafl.effects")
local heroes = require("heroes")
local maze = require("maze")

---@type tafl.Action
return {
  run = function(ctx)
    local other = ctx.dice:pick(heroes.all(ctx))
    if other.cell ~= ctx.actor.cell and effects.swap(ctx, ctx.actor, other) then
      ctx.show.text("{} and {} trade places", ctx.actor, other)
    else
      ctx.show.flash(ctx.actor.cell, ctx.row)
      ctx.show.text("The spell fizzles, and nobody moves")
    end
  end,
  hint = function(ctx)
    local rivals, total = heroes.all(ctx, ctx.actor), 0
    for _, rival in ipairs(rivals) do
      total = total + maze.steps_left(ctx.board, rival.cell)
    end
    return maze.steps_left(ctx.board, ctx.actor.cell) > total / #rivals
  end,
}
