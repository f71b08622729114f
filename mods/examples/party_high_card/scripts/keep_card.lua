---@param ctx tafl.Context
return function(ctx)
  ctx.show.text("{} keeps the card", ctx.actor)
end
