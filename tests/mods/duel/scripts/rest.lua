return function(ctx)
  ctx.actor:add_status(tafl.data.core.statuses.rested)
  ctx.world:pass_turn()
end
