---The side panel.
local aim = require("views.aim")
local cards = require("views.cards")
local forecast = require("views.forecast")
local units = require("units")
local data = tafl.data.tactics
local rules = data.rules.standard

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

---Both sides of the order that is being carried out, so that their health can be watched.
---@param ctx tafl.Context
---@return table?
local function order_under_way(ctx)
  local plan = tafl.vars.under_way
  if plan and tafl.is(plan.target, data.classes) and plan.unit.exists and plan.target.exists then
    local heading = { text = plan.order, style = "heading" }
    return { heading, cards.portrait(ctx, plan.unit), cards.portrait(ctx, plan.target) }
  end
end

tafl.view("panel", function(ctx)
  local plan = aim.pointed(ctx)
  local walk, order = plan.cell and forecast.walk(ctx, plan), forecast.order(ctx, plan)
  if order then
    return { order, walk }
  end
  -- The cursor is hidden in the enemy's phase.
  local cursor = ctx.world.mover == units.PLAYER and ctx.hover
  local unit = cursor and units.at(ctx, cursor) or plan.unit
  return {
    phase_card(ctx),
    order_under_way(ctx),
    unit and cards.unit(ctx, unit),
    aim.threatener(ctx) and { chip = "It can strike the tinted cells", icon = "warning" },
    walk,
    cursor and cards.terrain(ctx, cursor, plan.unit or unit),
  }
end)
