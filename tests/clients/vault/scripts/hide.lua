return function(ctx)
  tafl.vars.hidden = ctx.row.amount
  ctx.world:set_readers(tafl.vars, "hidden", { ctx.seat })
  ctx.world:pass_turn()
end
