---The side panel, and the box beside the cursor.
local aim = require("views.aim")
local cards = require("views.cards")
local forecast = require("views.forecast")
local units = require("units")
local rules = tafl.data.tactics.rules.standard

---@param ctx tafl.Context
---@return table
local function phase_card(ctx)
  local seat, company = ctx.world.seat, #units.of(ctx, units.PLAYER)
  return {
    card = seat == units.PLAYER and "Your phase" or "Enemy phase",
    subtitle = tafl.text("Round {} of {}. Defeat the king.", ctx.world.round, rules.round_limit),
    icon = ctx.options.battle,
    color = ctx.world:player(seat).color,
    active = true,
    {
      line = {
        { stat = "Ready", value = tafl.text("{} of {}", #units.ready(ctx, units.PLAYER), company) },
        { stat = "Enemies", value = #units.of(ctx, units.ENEMY) },
      },
    },
  }
end

tafl.view("panel", function(ctx)
  local plan = aim.pointed(ctx)
  local walk, order = plan.cell and forecast.walk(ctx, plan), forecast.order(ctx, plan)
  if order then
    return { order, walk }
  end
  local unit = plan.unit and (ctx.hover and units.at(ctx, ctx.hover) or plan.unit)
  return {
    phase_card(ctx),
    unit and cards.unit(ctx, unit),
    walk,
    ctx.hover and cards.terrain(ctx.board:terrain(ctx.hover)),
  }
end)

-- Once a unit is selected the panel has its card, since a box would cover the cells to choose from.
tafl.view("hover", function(ctx)
  local unit = ctx.hover and not aim.picked(ctx).unit and units.at(ctx, ctx.hover)
  return unit and cards.unit(ctx, unit) or nil
end)
