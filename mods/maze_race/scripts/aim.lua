---What an ability can reach. Each function reads the ability from `ctx.row` and its user from `ctx.actor`.
local lists = require("tafl.lists")
local race = require("race")

local aim = {}

---@param ctx tafl.Context
---@return tafl.Cell[]? area Nil if the ability has no `range`.
function aim.area(ctx)
  return ctx.row.range and ctx.board:square(ctx.actor.cell, ctx.row.range)
end

---The `targets` of an ability that is aimed at a rival.
---@param ctx tafl.Context
---@return tafl.Entity[] rivals
---@return string reason Shown if there are none.
function aim.rivals(ctx)
  return ctx.world:entities({ tag = "hero", within = aim.area(ctx), except = ctx.actor }), "No rival is in range"
end

---The `hint` of such an ability: of the rivals in range, the one nearest to winning.
---@param ctx tafl.Context
---@return tafl.Entity?
function aim.leading_rival(ctx)
  return (lists.least(aim.rivals(ctx), function(rival)
    return race.steps_left(ctx, rival)
  end))
end

return aim
