---@type tafl.Action
return {
  run = function(ctx)
    ctx.world:finish({ reason = "You gave up" })
  end,
}
