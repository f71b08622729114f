---Takes the fight that is most likely to kill, or else runs at whoever would be the easiest to.
local instincts = require("bots.instincts")
local lists = require("tafl.lists")
local plans = require("bots.plans")
local strikes = require("strikes")
local units = require("units")

---@param ctx tafl.Context
---@return tactics.Plan?
return function(ctx)
  local unit = ctx.actor
  local _, guard = strikes.stats(unit)
  local prey = lists.least(units.of(ctx, units.rival_seat(unit)), function(rival)
    return rival.hp + rival[guard.id]
  end)
  return plans.best(ctx, plans.of(ctx, unit)) or prey and instincts.march(ctx, unit, { prey.cell }, unit.move)
end
