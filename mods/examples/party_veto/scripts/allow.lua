---@param ctx tafl.Context
return function(ctx)
  ctx.show.text("{} lets it pass", ctx.actor)
end
