---Gives the ability's `status` to its user.
---@param ctx maze_race.AbilityContext
return function(ctx)
  ctx.show.flash(ctx.actor.cell, ctx.row)
  ctx.actor:add_status(ctx.row.status)
end
