local bots = require("tafl.bots")
local lists = require("tafl.lists")
local turns = require("tafl.turns")

local lay, rules = tafl.data.core.actions.lay, tafl.data.meadows.rules.standard

tafl.on("turn_start", function(ctx)
  local world = ctx.world
  if world.turn > rules.turns or not world:can_play(lay) then
    local winners = turns.leaders(ctx, function(seat) return tafl.vars.scores[seat] end)
    world:finish({ winners = winners, reason = "The meadow is in full bloom" })
  end
end)

---@type tafl.Rules
return {
  setup = function(ctx)
    local world = ctx.world
    local board = world:add_board({ width = 5, height = 5, terrain = tafl.data.core.terrain.soil })
    world:spawn(rules.first_tile, board:cell(2, 2))
    local bag = world:add_pile("bag")
    bag:fill(tafl.data.meadows.tiles)
    bag:shuffle()
    world:add_pile("basket"):draw(bag, rules.choice)
    tafl.vars.scores = lists.map(turns.seats(ctx), function() return 0 end)
  end,

  evaluate = function(ctx)
    return bots.race_chance(ctx, function(seat) return -tafl.vars.scores[seat] end, 12)
  end,
}
