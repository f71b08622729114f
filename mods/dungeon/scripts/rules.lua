local heroes = require("heroes")
local layout = require("layout")
local traps = require("traps")
require("resources")
require("turns")
require("disarming")
require("ending")
require("views")
require("guides")

---@type tafl.Rules
return {
  setup = function(ctx)
    layout.dig(ctx, ctx.options.size)
    for seat = 1, ctx.world.seat_count do
      heroes.spawn(ctx, seat, ctx.world:player(seat).options.class)
    end
    traps.lay(ctx)
  end,
  evaluate = require("evaluate"),
  redeal = traps.lay,
}
