---Reads the pictures of templates. x and y count from 0, inside the walls.
local boards = require("tafl.boards")
local data = tafl.data.rooms

local plans = {}

local FREE, CLEAR, NOOK, WALL = ".", ",", "$", "#"

---@class rooms.Spot
---@field x integer
---@field y integer
---@field symbol string

---@class rooms.Plan
---@field lines string[][]
---@field spots rooms.Spot[] All that is not free floor.

---@type table<string, rooms.Plan>
local by_picture = { [""] = { lines = {}, spots = {} } }

---@param template tafl.Row
---@return rooms.Plan
local function read(template)
  local picture = template.picture or ""
  if not by_picture[picture] then
    local lines, spots = boards.read(picture), {}
    for y, line in ipairs(lines) do
      for x, symbol in ipairs(line) do
        spots[#spots + 1] = symbol ~= FREE and { x = x - 1, y = y - 1, symbol = symbol } or nil
      end
    end
    by_picture[picture] = { lines = lines, spots = spots }
  end
  return by_picture[picture]
end

---A patch may make a room smaller than its picture.
---@param template tafl.Row
---@param is_wanted fun(symbol: string): boolean
---@return rooms.Spot[]
local function spots_inside(template, is_wanted)
  local spots, width, height = {}, template.width, template.height
  for _, spot in ipairs(read(template).spots) do
    if spot.x < width and spot.y < height and is_wanted(spot.symbol) then
      spots[#spots + 1] = spot
    end
  end
  return spots
end

---How many cells the jump covers that a picture's gaps are drawn for.
---@param template tafl.Row
---@return integer
function plans.jump(template)
  return template.drawn_for or data.rules.standard.drawn_for
end

---The walls, gaps and other terrain of a picture. A symbol that no terrain has comes without one.
---@param template tafl.Row
---@param runner? tafl.Row Leaves out the gaps unless they suit its jump.
---@return { x: integer, y: integer, symbol: string, terrain: tafl.Row }[]
function plans.features(template, runner)
  local legend, features, jump = boards.legend(tafl.rows(data.terrain)), {}, plans.jump(template)
  legend[WALL] = template.wall
  local keeps_gaps = not runner or runner.jump_ticks == jump and runner.airborne_ticks == jump - 1
  local spots = spots_inside(template, function(symbol)
    return symbol ~= CLEAR and symbol ~= NOOK
  end)
  for _, spot in ipairs(spots) do
    local terrain = legend[spot.symbol]
    if keeps_gaps or not terrain.fall then
      features[#features + 1] = { x = spot.x, y = spot.y, symbol = spot.symbol, terrain = terrain }
    end
  end
  return features
end

---@param template tafl.Row
---@return rooms.Spot[]
function plans.nooks(template)
  return spots_inside(template, function(symbol)
    return symbol == NOOK
  end)
end

---A test of whether the picture lets something of this size lie with its top left at x and y.
---@param template tafl.Row
---@param size { width: integer, height: integer }
---@return fun(left: integer, top: integer): boolean
function plans.fitting(template, size)
  local lines, width, height = read(template).lines, size.width, size.height
  return function(left, top)
    for y = top + 1, top + height do
      for x = left + 1, left + width do
        if (lines[y] and lines[y][x] or FREE) ~= FREE then
          return false
        end
      end
    end
    return true
  end
end

return plans
