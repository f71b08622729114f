-- luacheck: read globals hook
return function(ctx)
  hook("go")(ctx)
  if not ctx.world.over then
    ctx.world:pass_turn()
  end
end
