---The side panel.
local aim = require("views.aim")
local battles = require("battles")
local cards = require("views.cards")
local danger = require("views.danger")
local forecast = require("views.forecast")
local mission = require("views.mission")
local pointing = require("views.pointing")
local units = require("units")
local data = tafl.data.tactics

---@param ctx tafl.Context
---@return table
local function phase_card(ctx)
  local seat = ctx.world.seat
  local own = data.rules.standard.is_versus and seat or units.PLAYER
  local company = #units.of(ctx, own)
  return {
    card = battles.phase_name(ctx),
    subtitle = tafl.text("Round {} of {}", ctx.world.round, battles.last_round(ctx)),
    icon = ctx.options.battle,
    color = ctx.world:player(seat).color,
    active = true,
    mission.status(ctx),
    {
      line = {
        { stat = "Ready", value = tafl.text("{} of {}", #units.ready(ctx, own), company) },
        { stat = "Enemies", value = #units.of(ctx) - company },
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
  local plan = pointing.pointed(ctx)
  local walk, order = plan.cell and forecast.walk(ctx, plan), forecast.order(ctx, plan)
  local risk = plan.cell and danger.at_destination(ctx, plan)
  if order then
    return { order, risk, walk }
  end
  -- The cursor is hidden in the enemy's phase.
  local cursor = pointing.is_in_command(ctx) and not tafl.vars.under_way and ctx.hover
  local unit = cursor and units.at(ctx, cursor) or plan.unit
  return {
    phase_card(ctx),
    order_under_way(ctx),
    risk,
    walk,
    cursor and not unit and mission.explain(ctx, cursor),
    unit and cards.unit(ctx, unit),
    aim.threatener(ctx) and { chip = "It can strike the purple cells", icon = "warning" },
    cursor and cards.terrain(ctx, cursor, plan.unit or unit),
  }
end)
