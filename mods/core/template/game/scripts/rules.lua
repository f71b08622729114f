local boards = require("tafl.boards")
local data = tafl.data.my_mod

---@type tafl.Rules
return {
  setup = function(ctx)
    local _, marks = boards.draw(ctx, ctx.options.map.board, tafl.rows(data.cells), { ground = data.cells.grass })
    for seat, start in ipairs(marks) do
      ctx.world:set_actor(seat, ctx.world:spawn(data.runners.runner, start.cell, { owner = seat }))
    end
  end,
}
