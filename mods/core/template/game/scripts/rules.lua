local boards = require("tafl.boards")
local data = tafl.data.my_mod

---@type tafl.Rules
return {
  setup = function(ctx)
    local map, world = ctx.options.map, ctx.world
    local _, marks = boards.draw(
      ctx, map.board, tafl.rows(data.cells),
      { ground = data.cells.grass })
    for _, mark in ipairs(marks) do
      local seat = tonumber(mark.symbol)
      if seat and seat <= world.seat_count then
        local runner = world:spawn(
          data.runners.runner, mark.cell,
          { owner = seat })
        world:set_actor(seat, runner)
      end
    end
  end,
}
