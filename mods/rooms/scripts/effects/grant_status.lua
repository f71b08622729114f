---Grants the row's status for as long as the room allows.
---@param ctx tafl.Context
return function(ctx)
  local ticks = math.floor(ctx.actor.duration)
  if ticks > 0 then
    ctx.target:add_status(ctx.row.status, ticks)
  end
end
