return function(ctx)
  return tafl.data.core.actions[ctx.dice:roll(20) == 1 and "stroll" or "sprint"]
end
