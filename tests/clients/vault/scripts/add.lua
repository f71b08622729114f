return function(ctx)
  tafl.vars.total = tafl.vars.total + ctx.row.amount
  if tafl.vars.total >= 6 then
    return ctx.world:finish({ winners = ctx.seat })
  end
  ctx.world:pass_turn()
end
