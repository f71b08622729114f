---Finds crates that can never reach a goal. It raises no false alarm, but misses subtler dead ends.
local warehouse = require("warehouse")

local goal = tafl.data.sokoban.cells.goal

local deadlocks = {}

---The cells from which a lone crate can be pushed to a goal: those to which it can be pulled from one.
---@param board tafl.Board
---@return table<tafl.Cell, true>
function deadlocks.live_cells(board)
  local live = {}
  for _, start in ipairs(board:find(goal)) do
    local pulled_to = board:reach(start, nil, function(cell, from)
      return board:is_open(cell) and warehouse.beyond(board, from, cell) and 1
    end)
    for _, cell in ipairs(pulled_to) do
      live[cell] = true
    end
  end
  return live
end

---Whether a crate is part of a two-by-two block of crates and walls, in which nothing can move.
---@param board tafl.Board
---@param crates sokoban.Crates
---@param crate tafl.Cell
---@return boolean
local function is_jammed(board, crates, crate)
  ---@param dx integer
  ---@param dy integer
  ---@return boolean
  local function is_filled(dx, dy)
    local cell = board:offset(crate, dx, dy)
    return not board:is_open(cell) or crates[cell] ~= nil
  end
  for dx = -1, 1, 2 do
    for dy = -1, 1, 2 do
      if is_filled(dx, 0) and is_filled(0, dy) and is_filled(dx, dy) then
        return true
      end
    end
  end
  return false
end

---@param ctx tafl.Context
---@return tafl.Cell[]
function deadlocks.stuck_crates(ctx)
  local board, crates = ctx.board, warehouse.crates(ctx.world)
  local live, stuck = deadlocks.live_cells(board), {}
  for crate in pairs(crates) do
    if board:terrain(crate) ~= goal and (not live[crate] or is_jammed(board, crates, crate)) then
      stuck[#stuck + 1] = crate
    end
  end
  return stuck
end

return deadlocks
