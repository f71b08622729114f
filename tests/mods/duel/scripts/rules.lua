tafl.view("panel", function(ctx)
  local blows = tafl.vars.blows or 0
  return { text = ("Blows: %d in round %d"):format(blows, ctx.world.round) }
end)

return {
  setup = function(ctx)
    local board = ctx.world:add_board({ width = 2, height = 1, terrain = tafl.data.core.terrain.sand })
    for seat = 1, 2 do
      local knight = ctx.world:spawn(tafl.data.duel.knights.knight, board:cell(seat - 1, 0), { owner = seat })
      ctx.world:set_actor(seat, knight)
    end
  end,
}
