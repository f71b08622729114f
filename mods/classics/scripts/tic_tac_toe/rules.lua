local views = require("views")
local rules = tafl.data.classics.rules.tic_tac_toe

views.seats(rules)
views.moves(rules)

return {
  ---@param ctx tafl.Context
  setup = function(ctx)
    ctx.world:add_board({ width = rules.width, height = rules.height, terrain = rules.empty })
  end,
}
