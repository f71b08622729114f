local wind = require("wind")

---@param ctx tafl.Context
---@return string
return function(ctx)
  return tafl.text("Here it gives {} energy", wind.energy(ctx.board, ctx.actor.cell, ctx.row))
end
