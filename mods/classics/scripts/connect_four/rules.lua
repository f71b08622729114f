local views = require("views")
local rules = tafl.data.classics.rules.connect_four

views.seats(rules)
views.moves(rules, function(board, top)
  return board:slide(top, 0, 1)
end)

return {
  ---@param ctx tafl.Context
  setup = function(ctx)
    ctx.world:add_board({ width = rules.width, height = rules.height, terrain = rules.empty })
  end,
}
