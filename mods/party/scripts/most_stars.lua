---@param ctx tafl.Context
---@return integer
return function(ctx)
  return ctx.actor.stars
end
