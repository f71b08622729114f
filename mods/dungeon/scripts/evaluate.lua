local bots = require("tafl.bots")
local maze = require("maze")
local rules = tafl.data.dungeon.rules.standard

---For searches: judges by the walks that are left, less the energy that is in hand or owed.
---@param ctx tafl.Context
---@return number
return function(ctx)
  return bots.race_chance(ctx, function(seat)
    local hero = ctx.world:actor(seat)
    local energy = seat == ctx.world.seat and hero.energy or math.min(0, hero.energy)
    return maze.steps_left(ctx.board, hero.cell) - energy / math.max(1, rules.step_cost)
  end, rules.clear_lead)
end
