local marsh = tafl.data.tactics.terrain.marsh

-- One handler serves the strike itself, the forecast and the bots.
tafl.modify("tactics.damage", function(ctx)
  if ctx.board:terrain(ctx.striker_cell) == marsh then
    ctx:add(ctx.striker.ambush, "Ambush")
  end
end)

tafl.view("tactics.unit_card", function(ctx)
  local ambush = ctx.entity.ambush
  return ambush > 0 and { chip = tafl.text("Ambush: +{} damage from a marsh", ambush), icon = marsh }
end)
