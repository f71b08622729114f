return {
  setup = function(ctx)
    for seat = 1, 2 do
      ctx.world:set_actor(seat, ctx.world:spawn(ctx.world:player(seat).options.runner))
    end
    ctx.world:actor(ctx.dice:roll(2)).steps = tafl.data.relay.rules.standard.head_start
    if ctx.dice:roll(2) == 2 then
      ctx.world:pass_turn()
    end
  end,
  evaluate = function(ctx)
    local lead = ctx.world:actor(ctx.seat).steps - ctx.world:actor(3 - ctx.seat).steps
    return math.max(0, math.min(1, 0.5 + lead / 30))
  end,
}
