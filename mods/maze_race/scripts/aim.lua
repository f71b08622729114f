---What an ability can reach. Each function reads the ability from `ctx.row` and its user from `ctx.actor`.
local lists = require("tafl.lists")
local race = require("race")
local reach = require("reach")
local standings = require("standings")
local rules = tafl.data.maze_race.rules.standard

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
  local near = ctx.world:entities({ tag = "hero", within = aim.area(ctx), except = ctx.actor })
  local rivals = lists.filter(near, function(rival)
    return reach.is_fair_game(ctx, rival)
  end)
  if not near[1] then
    return rivals, "No rival is in range"
  elseif reach.is_only_ahead(ctx.row) then
    return rivals, "No unprotected rival is ahead of you"
  end
  return rivals, "Every rival in range is protected"
end

---The `hint` of such an ability: of the rivals in range, the one nearest to winning.
---@param ctx tafl.Context
---@return tafl.Entity?
function aim.leading_rival(ctx)
  local way_left = rules.honest_bots and standings.score or race.steps_left
  return (lists.least(aim.rivals(ctx), function(rival)
    return way_left(ctx, rival)
  end))
end

return aim
