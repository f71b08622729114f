local strike = tafl.data.core.actions.strike

return function(ctx)
  local rival = ctx.world:targets(strike)[1]
  return strike, rival
end
