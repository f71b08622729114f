tafl.on("match_start", function(ctx)
  ctx.show.text("{}, {}!", tafl.settings.greeting, ctx.world:player(1).name)
end)
