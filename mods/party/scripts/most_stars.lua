---@param ctx tafl.Context
---@return integer? stars Nil for none, which is no record to celebrate.
return function(ctx)
  return ctx.actor.stars > 0 and ctx.actor.stars or nil
end
