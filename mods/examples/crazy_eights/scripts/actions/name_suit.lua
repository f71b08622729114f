---@type tafl.Action
return {
  targets = function()
    return tafl.rows(tafl.data.crazy_eights.suits)
  end,
  run = function(ctx)
    tafl.vars.suit = ctx.target
    ctx.show.text("{} names {}", ctx.world:player(ctx.seat).name, ctx.target)
  end,
}
