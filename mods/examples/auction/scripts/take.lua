---@type tafl.Action
return {
  targets = function(ctx) return ctx.world:pile("block"):cards() end,
  run = function(ctx)
    local cabinet = ctx.world:pile("cabinet", ctx.seat)
    local lots = { ctx.target, table.unpack(cabinet:cards()) }
    table.sort(lots, function(first, second) return first.kind.id < second.kind.id end)
    cabinet:put(lots)
    ctx.show.text("{} takes the {}", ctx.world:player(ctx.seat).name, ctx.target)
  end,
}
