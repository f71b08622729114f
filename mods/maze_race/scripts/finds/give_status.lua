---@param ctx maze_race.FindContext
return function(ctx)
  ctx.show.float(ctx.target.cell, ctx.row.status, ctx.row.status.color)
  ctx.target:add_status(ctx.row.status)
end
