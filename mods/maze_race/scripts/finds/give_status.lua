---@param ctx maze_race.FindContext
return function(ctx)
  ctx.target:add_status(ctx.row.status)
end
