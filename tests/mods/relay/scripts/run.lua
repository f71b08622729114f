return function(ctx)
  local runner = ctx.actor
  local steps = ctx.row.id == "sprint" and ctx.dice:roll(10) + runner.stride or 1
  runner.steps = runner.steps + steps
  ctx.record("steps", steps, { seat = ctx.seat })
  if runner.steps < tafl.data.relay.rules.standard.length then
    return ctx.world:pass_turn()
  end
  ctx.world:finish({ winners = ctx.seat })
  local flags = {}
  for _, flag in pairs(tafl.data.relay.flags) do
    if flag.weight > 0 and flag.height * flag.width + runner.age >= 0 then
      flags[#flags + 1] = flag
    end
  end
  ctx.world:spawn(flags[ctx.dice:roll(#flags)])
end
