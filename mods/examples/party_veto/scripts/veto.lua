---`ctx.data` is the event in question.
---@type tafl.Action
return {
  run = function(ctx)
    ctx.actor.vetoes = ctx.actor.vetoes - 1
    tafl.vars.vetoed = true
    ctx.show.banner("Veto!")
    ctx.show.text("{} vetoes {}", ctx.actor, ctx.data)
  end,
  hint = function(ctx)
    return ctx.data.bots_veto
  end,
}
