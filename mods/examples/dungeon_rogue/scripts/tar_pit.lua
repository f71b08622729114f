---@param ctx tafl.Context
return function(ctx)
  ctx.actor:add_status(ctx.row.status)
end
