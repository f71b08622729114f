local bots = require("tafl.bots")
local maze = require("maze")
local routes = require("routes")
local rules = tafl.data.dungeon.rules.standard

---For searches: judges by the walks that are left and their risks, less the energy and mana that are in hand or owed.
---@param ctx tafl.Context
---@return number
return function(ctx)
  return bots.race_chance(ctx, function(seat)
    local hero = ctx.world:actor(seat)
    local energy = seat == ctx.world.seat and hero.energy or math.min(0, hero.energy)
    local steps = rules.trap_steps > 0 and routes.price(ctx, hero) or maze.steps_left(ctx.board, hero.cell)
    return steps - energy / math.max(1, rules.step_cost) - hero.mana * rules.mana_steps
  end, rules.clear_lead)
end
