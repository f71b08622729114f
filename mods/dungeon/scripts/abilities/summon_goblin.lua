local traps = require("traps")

---The cues are the same with traps or without, so they give nothing away.
---@param ctx tafl.Context
return function(ctx)
  local cells = ctx.board:neighbours(ctx.actor.cell, true)
  traps.clear(ctx, cells)
  ctx.show.flash(cells, tafl.data.dungeon.flashes.goblin)
  ctx.show.text("A goblin scurries around {} and leaves without a word", ctx.actor)
end
