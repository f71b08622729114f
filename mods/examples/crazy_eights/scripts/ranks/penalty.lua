local piles = require("piles")

---@param ctx tafl.Context
return function(ctx)
  piles.draw(ctx, ctx.seat % ctx.world.seat_count + 1, ctx.row.penalty)
end
