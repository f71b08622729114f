---The rules of walking and pushing. They take crates as plain cells, so that the solver can try out positions.
local lists = require("tafl.lists")

local data = tafl.data.sokoban

local warehouse = {}

---The cells that hold crates, each as false: that makes it a `tafl.Cost` which closes them.
---@alias sokoban.Crates table<tafl.Cell, false>

---@param world tafl.World
---@return sokoban.Crates
function warehouse.crates(world)
  local crates = {}
  for _, crate in ipairs(world:entities({ row = data.pieces.crate })) do
    crates[crate.cell] = false
  end
  return crates
end

---The next cell on the line from `from` through its neighbour `through`, if it is open.
---@param board tafl.Board
---@param from tafl.Cell
---@param through tafl.Cell
---@return tafl.Cell?
function warehouse.beyond(board, from, through)
  local from_x, from_y = board:xy(from)
  local x, y = board:xy(through)
  local cell = board:offset(through, x - from_x, y - from_y)
  return board:is_open(cell) and cell or nil
end

---Where a keeper on `from` would push the crate beside it, if there is room.
---@param board tafl.Board
---@param crates sokoban.Crates
---@param from tafl.Cell
---@param crate tafl.Cell
---@return tafl.Cell?
function warehouse.landing(board, crates, from, crate)
  local cell = warehouse.beyond(board, from, crate)
  return crates[cell] == nil and cell or nil
end

---@param board tafl.Board
---@param crates sokoban.Crates
---@return tafl.Cell[]
function warehouse.empty_goals(board, crates)
  return lists.filter(board:find(data.cells.goal), function(goal) return crates[goal] == nil end)
end

return warehouse
