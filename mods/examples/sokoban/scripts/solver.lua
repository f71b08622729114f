---A breadth-first search over pushes, so the first solution has the fewest.
local deadlocks = require("deadlocks")
local warehouse = require("warehouse")

-- Keeps a search of a large level inside a script's budget of instructions.
local MAX_POSITIONS = 5000

---@class sokoban.Push
---@field from tafl.Cell Where the keeper stands.
---@field crate tafl.Cell

---@class sokoban.Position
---@field keeper tafl.Cell
---@field crates sokoban.Crates
---@field first_push? sokoban.Push The push with which the way here began.

---Positions that differ only by a walk get the same key.
---@param crates sokoban.Crates
---@param walkable tafl.Cell[]
---@return string
local function key_of(crates, walkable)
  local cells = { math.min(table.unpack(walkable)) }
  for crate in pairs(crates) do
    cells[#cells + 1] = crate
  end
  return table.concat(cells, " ")
end

---@param position sokoban.Position
---@param push sokoban.Push
---@param landing tafl.Cell
---@return sokoban.Position
local function after(position, push, landing)
  local crates = {}
  for crate in pairs(position.crates) do
    crates[crate == push.crate and landing or crate] = false
  end
  return { keeper = push.crate, crates = crates, first_push = position.first_push or push }
end

---The first push of a solution, or nil if the search finds none.
---@param board tafl.Board
---@param start sokoban.Position
---@return sokoban.Push?
return function(board, start)
  local live, queue, seen = deadlocks.live_cells(board), { start }, {}
  for index, position in ipairs(queue) do
    local crates = position.crates
    if #warehouse.empty_goals(board, crates) == 0 then
      return position.first_push
    elseif index > MAX_POSITIONS then
      return nil
    end
    local walkable, steps_to = board:reach(position.keeper, nil, crates)
    local key = key_of(crates, walkable)
    if not seen[key] then
      seen[key] = true
      for crate in pairs(crates) do
        for _, from in ipairs(board:neighbours(crate)) do
          local landing = steps_to[from] and warehouse.landing(board, crates, from, crate)
          if landing and live[landing] then
            queue[#queue + 1] = after(position, { from = from, crate = crate }, landing)
          end
        end
      end
    end
  end
end
