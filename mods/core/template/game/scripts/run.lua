local data = tafl.data.my_mod

---@type tafl.Action
return {
  targets = function(ctx)
    return (ctx.board:reach(ctx.actor.cell, ctx.actor.speed))
  end,
  run = function(ctx)
    ctx.show.walk(ctx.actor, ctx.board:path(ctx.actor.cell, ctx.target) or {})
    ctx.actor:place(ctx.target)
    if ctx.board:terrain(ctx.target) == data.cells.flag then
      ctx.world:finish({ winners = ctx.seat, reason = "The flag is taken" })
    else
      ctx.world:pass_turn()
    end
  end,
}
