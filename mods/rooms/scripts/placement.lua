---Where a room's contents may go.
local charts = require("charts")
local layout = require("layout")
local lists = require("tafl.lists")
local plans = require("plans")
local ways = require("ways")
local data = tafl.data.rooms

local placement = {}

---@param ctx tafl.Context
---@param room rooms.Room
---@param row tafl.Row
---@param is_vacant? fun(board: tafl.Board, cell: tafl.Cell): boolean
---@return tafl.Cell?
function placement.anywhere(ctx, room, row, is_vacant)
  local board = ctx.world:board_of(room.entrance)
  for _ = 1, data.rules.standard.trap_attempts do
    local cell = layout.random_cell(ctx, room, row.size)
    if not cell then
      return nil
    elseif board:span(room.entrance, cell) >= row.safe_distance and (not is_vacant or is_vacant(board, cell)) then
      return cell
    end
  end
end

---Traps never overlap each other.
---@param ctx tafl.Context
---@param room rooms.Room
---@param row tafl.Row
---@return tafl.Cell?
function placement.for_trap(ctx, room, row)
  return placement.anywhere(ctx, room, row, function(board, cell)
    return #ctx.world:entities({ row = data.traps, within = board:footprint(row, cell) }) == 0
  end)
end

---@param board tafl.Board
---@param template tafl.Row
---@return tafl.Cell[]
local function nooks(board, template)
  return lists.map(plans.nooks(template), function(nook)
    return layout.cell(board, nook.x, nook.y)
  end)
end

---@param ctx tafl.Context
---@param room rooms.Room
---@param row tafl.Row
---@return tafl.Cell?
function placement.for_pickup(ctx, room, row)
  local cells = row.in_nooks and nooks(ctx.world:board_of(room.entrance), room.template) or {}
  if #cells == 0 then
    return placement.anywhere(ctx, room, row)
  end
  return ctx.dice:pick(lists.filter(cells, function(cell)
    return not ctx.world:at(cell, data.pickups)
  end))
end

---In a room with a picture, takes away the newest spikes until every exit and nook can be reached unhurt.
---@param ctx tafl.Context
---@param room rooms.Room
function placement.clear_the_way(ctx, room)
  if not room.template.picture then
    return
  end
  local board = ctx.world:board_of(room.entrance)
  local goals, spikes = nooks(board, room.template), charts.spikes(ctx, board)
  for _, exit in ipairs(room.template.exits) do
    goals[#goals + 1] = layout.cell(board, exit.x, exit.y)
  end
  for index = #spikes, 1, -1 do
    local chart = charts.of(ctx, board)
    local costs = ways.costs(chart, chart.places[room.entrance])
    local cut_off = lists.find(goals, function(goal)
      return not costs[chart.places[goal]]
    end)
    if not cut_off then
      return
    end
    spikes[index]:remove()
  end
end

return placement
