local enemies = require("rooms.enemies")

return {
  ---@param ctx tafl.Context Its `actor` is the hunter, and its `target` the runner.
  ---@return tafl.Cell?
  step = function(ctx)
    local from, prey = ctx.actor.cell, ctx.target.cell
    if ctx.board:span(from, prey) <= ctx.actor.sight then
      return enemies.towards(ctx.board, from, prey)
    end
  end,
}
