local tarred = tafl.data.dungeon_rogue.statuses.tarred

tafl.modify("dungeon.step_cost", function(ctx)
  if ctx.entity:has_status(tarred) then
    ctx:add(tarred.step_cost, tarred.title)
  end
end)
