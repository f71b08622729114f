local views = require("views")
local rules = tafl.data.classics.rules.othello

views.moves(rules)
views.seats(rules, function(ctx, seat)
  return { stat = "Discs", value = ctx.board:count(rules.pieces[seat]) }
end)

return {
  ---@param ctx tafl.Context
  setup = function(ctx)
    local board = ctx.world:add_board({ width = rules.width, height = rules.height, terrain = rules.empty })
    local x, y = rules.width // 2, rules.height // 2
    board:set_terrain({ board:cell(x, y - 1), board:cell(x - 1, y) }, rules.pieces[1])
    board:set_terrain({ board:cell(x - 1, y - 1), board:cell(x, y) }, rules.pieces[2])
  end,
}
