local ground = require("ground")

---@param ctx tafl.Context
---@return string
return function(ctx)
  local cells = ctx.board:reach(ctx.actor.cell, ctx.row.amount)
  return tafl.text("Cracked cells in reach: {}", ground.count_gambles(ctx.board, cells))
end
