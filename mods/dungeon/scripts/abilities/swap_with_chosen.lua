local effects = require("tafl.effects")
local heroes = require("heroes")
local lists = require("tafl.lists")
local maze = require("maze")
local resources = require("resources")
local routes = require("routes")
local standings = require("standings")
local rules = tafl.data.dungeon.rules.standard

---@param ctx tafl.Context
---@param rival tafl.Entity
---@return number
local function lead_of(ctx, rival)
  return maze.steps_left(ctx.board, ctx.actor.cell) - maze.steps_left(ctx.board, rival.cell)
end

---@param ctx tafl.Context
---@return tafl.Entity[]
local function rivals_in_reach(ctx)
  return lists.filter(heroes.all(ctx, ctx.actor), function(rival)
    local lead = lead_of(ctx, rival)
    return lead > 0 and lead <= ctx.row.amount
  end)
end

---@type tafl.Action
return {
  targets = function(ctx)
    return rivals_in_reach(ctx), tafl.text("No rival is 1 to {} steps ahead of you", ctx.row.amount)
  end,
  run = function(ctx)
    if effects.swap(ctx, ctx.actor, ctx.target) then
      ctx.show.text("{} and {} trade places", ctx.actor, ctx.target)
      local gift = math.min(ctx.row.rival_mana, rules.mana_cap - ctx.target.mana)
      if gift > 0 then
        resources.change(ctx:with({ actor = ctx.target }), "mana", gift)
      end
    end
  end,
  -- Bots wait for a lead that is nearly out of reach, unless the race is about to end or the mana would overflow.
  hint = function(ctx)
    local rival = assert(lists.least(rivals_in_reach(ctx), function(other)
      return -lead_of(ctx, other)
    end))
    local race_left = standings.best_rival_steps(ctx)
    local has_time_for_another = race_left > routes.steps_to_gain(resources.mana_cost(ctx.actor, ctx.row))
    local is_last_call = race_left <= rules.energy_per_turn
    local is_slipping_away = lead_of(ctx, rival) >= ctx.row.amount - 1
    local is_worth_it = has_time_for_another and lead_of(ctx, rival) >= rules.energy_per_turn
    return (is_last_call or is_slipping_away or is_worth_it) and rival
  end,
}
