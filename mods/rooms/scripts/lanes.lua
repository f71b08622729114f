---Straight lines for enemies to move along.
local clock = require("clock")
local enemies = require("enemies")
local gaps = require("gaps")

local lanes = {}

---The cells from this one up to a wall, a gap or the edge of the spawn area, which keeps the entrance safe.
---@param board tafl.Board
---@param room rooms.Room
---@param from tafl.Cell
---@param dx integer
---@param dy integer
---@return tafl.Cell[]
function lanes.straight(board, room, from, dx, dy)
  local area, cells = room.template.spawn_area, {}
  for index, cell in ipairs(board:ray(from, dx, dy)) do
    -- Boards count the walls too.
    local x, y = board:xy(cell)
    local is_outside = area and (x <= area.left or x > area.right + 1 or y <= area.top or y > area.bottom + 1)
    if is_outside or not gaps.is_firm(board, cell) then
      break
    end
    cells[index] = cell
  end
  return cells
end

---Adds to `cells` those that an enemy passes on its way to `goal`, until there are `most`.
---@param board tafl.Board
---@param cells tafl.Cell[] It sets out from the last.
---@param goal tafl.Cell?
---@param most? number
---@return tafl.Cell[] cells
function lanes.extend(board, cells, goal, most)
  while goal and cells[#cells] ~= goal and #cells < (most or math.huge) do
    cells[#cells + 1] = enemies.towards(board, cells[#cells], goal)
  end
  return cells
end

---How many cells an enemy is on within some ticks, counting the one where it stands.
---@param enemy tafl.Entity
---@param ticks integer
---@return number
function lanes.cells_within(enemy, ticks)
  return 1 + (enemy.progress + enemy.speed * ticks) // clock.rate()
end

return lanes
