---Gaps in the floor: terrain with a `fall`.
local difficulty = require("difficulty")
local effects = require("tafl.effects")
local data = tafl.data.rooms

local gaps = {}

---@type table<tafl.Row, true>
local kinds = {}
for _, terrain in ipairs(tafl.rows(data.terrain)) do
  kinds[terrain] = terrain.fall and true or nil
end

---@param terrain tafl.Row
---@return boolean
function gaps.is_gap(terrain)
  return kinds[terrain] or false
end

---@param board tafl.Board
---@param cell tafl.Cell
---@return boolean
function gaps.at(board, cell)
  return kinds[board:terrain(cell)] or false
end

---Whether a cell is neither a wall nor a gap.
---@param board tafl.Board
---@param cell tafl.Cell?
---@return boolean
function gaps.is_firm(board, cell)
  return cell ~= nil and board:is_open(cell) and not kinds[board:terrain(cell)]
end

---A runner that has weight over a gap falls, and climbs out where it left firm ground.
---@param ctx tafl.Context
---@param from tafl.Cell Where the runner began the tick.
---@param has_weight boolean
function gaps.settle(ctx, from, has_weight)
  local runner, state = ctx.actor, tafl.vars
  local terrain = ctx.board:terrain(runner.cell)
  if not kinds[terrain] then
    return
  end
  if not gaps.at(ctx.board, from) then
    state.footing = from
  end
  if has_weight then
    local damage = difficulty.value(state.room, terrain.fall)
    if damage == 0 then
      ctx.show.float(runner.cell, "Too early: jump from the edge", runner.color)
    elseif effects.damage(ctx:with({ row = terrain }), runner, damage) > 0 and runner.immunity > 0 then
      runner:add_status(data.statuses.recovering, runner.immunity + 1)
    end
    runner:place(state.footing or state.room.entrance, "climb")
  end
end

return gaps
