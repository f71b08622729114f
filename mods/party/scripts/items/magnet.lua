local chase = require("chase")
local lists = require("tafl.lists")
local players = require("players")
local roads = require("board.roads")
local star = require("star")

---@param ctx tafl.Context
---@return integer steps To the star, once it has been pulled.
local function steps_after(ctx)
  return math.max(1, chase.steps(ctx, ctx.actor) - ctx.row.amount)
end

---@param ctx tafl.Context
---@return tafl.Cell
local function destination(ctx)
  local way = roads.shortest(ctx, ctx.actor, star.cell() --[[@as tafl.Cell]]) or {}
  return way[steps_after(ctx)]
end

---@type party.Item
return {
  refuse = function(ctx)
    if not star.cell() then
      return "The star has not appeared yet"
    end
    return not chase.steps(ctx, ctx.actor) and "No way leads to the star"
  end,
  use = function(ctx)
    star.put(ctx, destination(ctx), tafl.vars.star_since)
  end,
  warning = function(ctx)
    local cell = destination(ctx)
    local rival, steps = lists.least(players.pawns(ctx, ctx.actor), function(rival)
      return roads.distance(ctx, rival, cell)
    end)
    local is_at_risk = rival and steps < steps_after(ctx) and chase.chance(steps) > 0
    return is_at_risk and tafl.text("{} is then {} steps from it", rival, steps)
  end,
  forecast = function(ctx)
    return chase.chance(steps_after(ctx))
  end,
}
