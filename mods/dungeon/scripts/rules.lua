local heroes = require("heroes")
local maze = require("maze")
local traps = require("traps")
require("resources")
require("ending")
require("views")

return {
  ---@param ctx tafl.Context
  setup = function(ctx)
    tafl.vars.traps_sprung = 0
    maze.dig(ctx, ctx.options.size.side)
    heroes.spawn(ctx)
    traps.lay(ctx)
  end,
}
