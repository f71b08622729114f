---Whom a power could touch, wherever its user stands. Each function reads it from `ctx.row` and `ctx.actor`.
local standings = require("standings")
local wards = require("wards")

local reach = {}

---An add-on may aim an action that is no ability, and so lacks the column.
---@param action tafl.Row
---@return boolean
function reach.is_only_ahead(action)
  return tafl.is(action, tafl.data.maze_race.abilities) and action.only_ahead
end

---Whether the power may be turned on a rival, range aside.
---@param ctx tafl.Context
---@param rival tafl.Entity
---@return boolean
function reach.is_fair_game(ctx, rival)
  if wards.of(rival) then
    return false
  end
  return not reach.is_only_ahead(ctx.row) or standings.score(ctx, rival) < standings.score(ctx, ctx.actor)
end

---Whether the power's range covers one cell from another.
---@param ctx tafl.Context
---@param from tafl.Cell
---@param to tafl.Cell
---@return boolean
function reach.covers(ctx, from, to)
  local range = ctx.row.range or math.huge
  local x, y = ctx.board:xy(from)
  local to_x, to_y = ctx.board:xy(to)
  return math.abs(to_x - x) <= range and math.abs(to_y - y) <= range
end

return reach
