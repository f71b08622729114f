---Where a bot is heading.
local charts = require("charts")
local run = require("run")
local data = tafl.data.rooms

local goals = {}

---The nearest exit of the kind that the bot wants, or else of the other.
---@param ctx tafl.Context
---@param chart rooms.Chart
---@param wants_difficult boolean
---@return tafl.Cell?
local function choose_exit(ctx, chart, wants_difficult)
  local here, exits = chart.places[ctx.actor.cell], run.state().exits
  for _, difficult in ipairs({ wants_difficult, not wants_difficult }) do
    local nearest, least = nil, math.huge
    for cell, exit in pairs(exits) do
      local cost = exit.door.difficult == difficult and charts.costs_to(chart, cell, ctx.row.trap_cost)[here]
      if cost and cost < least then
        nearest, least = cell, cost
      end
    end
    if nearest then
      return nearest
    end
  end
end

---The nearest pickup that is worth its detour. Going towards one only shortens that, so the bot need not remember it.
---@param ctx tafl.Context
---@param chart rooms.Chart
---@param to_exit table<integer, integer>
---@param is_hurt boolean
---@return tafl.Cell?
local function choose_pickup(ctx, chart, to_exit, is_hurt)
  local board, from, bot = ctx.board, ctx.actor.cell, ctx.row
  local here, nearest, least = chart.places[from], nil, math.huge
  for _, pickup in ipairs(ctx.world:entities({ row = data.pickups, board = board })) do
    local cell = pickup.cell
    local place, detour = chart.places[cell], is_hurt and pickup.healing > 0 and math.huge or bot.detour
    local furthest = to_exit[place] and to_exit[here] + detour - to_exit[place]
    -- The span is never more than the cost, and spares most searches.
    if furthest and chart.ground[place] == "floor" and board:span(from, cell) <= math.min(furthest, least) then
      local cost = charts.costs_to(chart, cell, bot.trap_cost)[here]
      if cost and cost > 0 and cost <= furthest and cost < least then
        nearest, least = cell, cost
      end
    end
  end
  return nearest
end

---What it costs to get to the bot's goal from each place.
---@param ctx tafl.Context
---@param chart rooms.Chart
---@return table<integer, integer>? costs Nil if no exit can be reached.
function goals.costs(ctx, chart)
  local bot = ctx.row
  local is_hurt = ctx.actor.hp <= bot.medkit_health
  local exit = choose_exit(ctx, chart, is_hurt or run.state().room.level < bot.ambition)
  if not exit then
    return nil
  end
  local to_exit = charts.costs_to(chart, exit, bot.trap_cost)
  local pickup = choose_pickup(ctx, chart, to_exit, is_hurt)
  return pickup and charts.costs_to(chart, pickup, bot.trap_cost) or to_exit
end

return goals
