---@param ctx tafl.Context
return function(ctx)
  ctx.world:ask({ seat = ctx.seat, actions = { tafl.data.core.actions.name_suit } })
end
