local traps = require("traps")

---@param ctx tafl.Context
return function(ctx)
  local cells = ctx.board:neighbours(ctx.actor.cell, true)
  local found = traps.find(ctx, cells)
  for _, trap in ipairs(found) do
    trap:reveal()
  end
  ctx.show.flash(cells, ctx.row)
  ctx.show.text("{} senses {} traps", ctx.actor, #found)
  ctx.record("traps_revealed", #found)
end
