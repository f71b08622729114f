tafl.modify("damage_amount", function(ctx)
  ctx:add(1, "Sharp")
end)

tafl.before("damage", function(ctx)
  ctx.amount = ctx.amount - 1
  if ctx.world.round == 2 then
    ctx.cancelled = true
  end
end)
