local views = require("views")
local rules = tafl.data.classics.rules.connect_four

views.seats(rules)
views.moves(rules, function(board, top)
  return board:slide(top, 0, 1)
end)

-- Only the top of a column can be clicked, so an arrow says where.
tafl.view("overlay", function(ctx)
  return ctx.aim and {
    cells = ctx.board:find(rules.empty, 0, 0, nil, 0),
    icon = "arrow-fat-down-fill",
    color = ctx.world:player(ctx.world.seat).color,
  }
end)

return {
  ---@param ctx tafl.Context
  setup = function(ctx)
    ctx.world:add_board({ width = rules.width, height = rules.height, terrain = rules.empty })
  end,
}
