---@param ctx tafl.Context
return function(ctx)
  ctx.world:pass_turn()
end
