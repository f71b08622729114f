---Turns a room's board into a map for `ways`.
local gaps = require("gaps")
local ways = require("ways")
local data = tafl.data.rooms

local charts = {}

---@class rooms.Chart: rooms.Map
---@field places table<tafl.Cell, integer>
---@field cells table<integer, tafl.Cell> By place.
---@field known table<string, table<integer, integer>> What `costs_to` has worked out.

---The cells that are not plain floor, in lists by what they are.
---@alias rooms.Survey { kind: string?, cells: tafl.Cell[] }[]

---@type { terrain: tafl.Row, kind: string? }[]
local special_terrain = {}
for _, terrain in ipairs(tafl.rows(tafl.data.core.terrain)) do
  local kind = gaps.is_gap(terrain) and "gap" or tafl.is(terrain, data.doors) and "door" or nil
  if kind or terrain.solid then
    special_terrain[#special_terrain + 1] = { terrain = terrain, kind = kind }
  end
end

---The traps that always hurt whoever walks on them, oldest first. The others can be passed at the right moment.
---@param ctx tafl.Context
---@param board tafl.Board
---@return tafl.Entity[]
function charts.spikes(ctx, board)
  local spikes = {}
  for _, trap in ipairs(ctx.world:entities({ row = data.traps, board = board })) do
    spikes[#spikes + 1] = not trap.mechanism and trap or nil
  end
  return spikes
end

---@param ctx tafl.Context
---@param board tafl.Board
---@param is_hovering? boolean Then gaps and spikes are as good as floor.
---@return rooms.Survey
local function survey(ctx, board, is_hovering)
  local found = {}
  for _, trap in ipairs(is_hovering and {} or charts.spikes(ctx, board)) do
    found[#found + 1] = { kind = "spikes", cells = trap.cells }
  end
  for _, special in ipairs(special_terrain) do
    if not (is_hovering and special.kind == "gap") then
      found[#found + 1] = { kind = special.kind, cells = board:find(special.terrain) }
    end
  end
  return found
end

---@param board tafl.Board
---@param found rooms.Survey
---@param jump integer
---@return rooms.Chart
local function draw(board, found, jump)
  local ground, places, cells, width = {}, {}, {}, board.width
  local chart = { ground = ground, places = places, cells = cells, width = width, jump = jump, known = {} }
  local all = board:cells()
  for y = 0, board.height - 1 do
    local first = ways.place(chart, 0, y)
    for x = 0, width - 1 do
      local cell, place = all[y * width + x + 1], first + x
      ground[place], places[cell], cells[place] = "floor", place, cell
    end
  end
  for _, group in ipairs(found) do
    for _, cell in ipairs(group.cells) do
      ground[places[cell]] = group.kind
    end
  end
  return chart
end

---@param ctx tafl.Context
---@return integer cells How far a jump carries the runner clear of the ground, or 1 if it comes down on the way.
local function jump_of(ctx)
  local runner = ctx.world:actor(1)
  return runner.airborne_ticks >= runner.jump_ticks - 1 and runner.jump_ticks or 1
end

---@param ctx tafl.Context
---@param board tafl.Board
---@return rooms.Chart
function charts.of(ctx, board)
  return draw(board, survey(ctx, board), jump_of(ctx))
end

---@param a rooms.Survey
---@param b rooms.Survey
---@return boolean
local function is_same(a, b)
  for index = 1, #a do
    local cells, other = a[index].cells, b[index]
    if not other or other.kind ~= a[index].kind or #other.cells ~= #cells then
      return false
    end
    local others = other.cells
    for position = 1, #cells do
      if cells[position] ~= others[position] then
        return false
      end
    end
  end
  return #a == #b
end

-- A cache, not state: it is compared with all that it was drawn from before each use.
local last = {}

---The chart of the room that the runner is in. It is drawn anew only when the room has changed.
---@param ctx tafl.Context
---@param is_hovering? boolean
---@return rooms.Chart
function charts.current(ctx, is_hovering)
  local board, jump = ctx.board, jump_of(ctx)
  local found, corner, height = survey(ctx, board, is_hovering), board:cell(0, 0), board.height
  local is_known = last.corner == corner
    and last.height == height
    and last.chart.width == board.width
    and last.chart.jump == jump
    and is_same(found, last.found)
  if not is_known then
    last = { corner = corner, height = height, found = found, chart = draw(board, found, jump) }
  end
  return last.chart
end

---What it costs to get to a cell from each place.
---@param chart rooms.Chart
---@param cell tafl.Cell
---@param spike_cost integer
---@return table<integer, integer> costs
function charts.costs_to(chart, cell, spike_cost)
  local key = cell .. " " .. spike_cost
  chart.known[key] = chart.known[key] or ways.costs(chart, chart.places[cell], spike_cost)
  return chart.known[key]
end

return charts
