local heroes = require("heroes")
local maze = require("maze")
local traps = require("traps")
require("resources")
require("ending")
require("views")

---@type tafl.Rules
return {
  setup = function(ctx)
    maze.dig(ctx, ctx.options.size.side)
    for seat = 1, ctx.world.seat_count do
      heroes.spawn(ctx, seat, ctx.world:player(seat).options.class)
    end
    traps.lay(ctx)
  end,
  evaluate = require("evaluate"),
  redeal = traps.lay,
}
