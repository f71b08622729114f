---The map: how it is dug, its zones, and the way to its chamber.
local lists = require("tafl.lists")
local data = tafl.data.dungeon
local rules, terrain = data.rules.standard, data.terrain
local CHAMBER = terrain.chamber

local maze = {}

---Makes the main board.
---@param ctx tafl.Context
---@param side integer Without the border.
function maze.dig(ctx, side)
  local board = ctx.world:add_board({ width = side + 2, height = side + 2, terrain = terrain.wall })
  rules.generator(ctx, board, { floor = terrain.floor, loop_chance = rules.loop_chance })
  local centre = board:cell(board.width // 2, board.height // 2)
  board:set_terrain(board:square(centre, rules.chamber_radius), CHAMBER)
end

---@param board tafl.Board
---@param cell tafl.Cell
---@return number steps Infinite if the cell is walled off.
function maze.steps_left(board, cell)
  return board:distance(cell, CHAMBER) or math.huge
end

---The cell that is nearest the chamber, and its distance. Nil if none leads there.
---@param board tafl.Board
---@param cells tafl.Cell[]
---@return tafl.Cell? nearest
---@return number? steps
function maze.nearest(board, cells)
  local nearest, least
  for index = 1, #cells do
    local steps = board:distance(cells[index], CHAMBER)
    if steps and (not least or steps < least) then
      nearest, least = cells[index], steps
    end
  end
  return nearest, least
end

---Every zone with its floor cells, from the centre outwards. The chamber is not floor.
---@param board tafl.Board
---@return { row: tafl.Row, cells: tafl.Cell[] }[]
function maze.zones(board)
  local whole = 0
  for _, zone in ipairs(data.zones) do
    whole = whole + zone.thickness
  end
  local x, y = board.width // 2, board.height // 2
  local covered, taken = 0, {}
  return lists.map(data.zones, function(zone)
    covered = covered + zone.thickness
    local radius = (math.max(x, y) - 1) * covered // whole
    local cells, square = {}, board:find(terrain.floor, x - radius, y - radius, x + radius, y + radius)
    for index = 1, #square do
      local cell = square[index]
      if not taken[cell] then
        cells[#cells + 1], taken[cell] = cell, true
      end
    end
    return { row = zone, cells = cells }
  end)
end

---@param board tafl.Board
---@param cell tafl.Cell
---@return { row: tafl.Row, cells: tafl.Cell[] }? zone Nil unless the cell is floor.
function maze.zone_of(board, cell)
  for _, zone in ipairs(maze.zones(board)) do
    if lists.index_of(zone.cells, cell) then
      return zone
    end
  end
end

return maze
