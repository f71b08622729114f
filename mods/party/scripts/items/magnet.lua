local chase = require("chase")
local roads = require("board.roads")
local star = require("star")

---@param ctx tafl.Context
---@return integer steps To the star, once it has been pulled.
local function steps_after(ctx)
  return math.max(1, chase.steps(ctx, ctx.actor) - ctx.row.amount)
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
    local way = roads.shortest(ctx, ctx.actor, star.cell() --[[@as tafl.Cell]]) or {}
    star.put(ctx, way[steps_after(ctx)], tafl.vars.star_since)
  end,
  forecast = function(ctx)
    return chase.chance(steps_after(ctx))
  end,
}
