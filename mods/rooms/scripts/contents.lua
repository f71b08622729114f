---Fills a room. Each object's row names the parameters that say how many there are and how strong.
local difficulty = require("difficulty")
local layout = require("layout")
local data = tafl.data.rooms

local contents = {}

---Places one object, with the numbers that the room's parameters give it.
---@param ctx tafl.Context
---@param room rooms.Room
---@param row tafl.Row
---@param cell tafl.Cell
---@return tafl.Entity
function contents.spawn(ctx, room, row, cell)
  local fields = {}
  for column, parameter in pairs(row.parameters) do
    fields[column] = difficulty.value(room, parameter)
  end
  local object = ctx.world:spawn(row, cell, fields)
  if tafl.is(row, data.enemies) and row.behaviour.start then
    row.behaviour.start(ctx:with({ actor = object, row = row, room = room }))
  end
  return object
end

---@param ctx tafl.Context
---@param room rooms.Room
---@param size { width: integer, height: integer }
---@return tafl.Cell?
local function clear_of_traps(ctx, room, size)
  local board = ctx.world:board_of(room.entrance)
  for _ = 1, data.rules.standard.trap_attempts do
    local cell = layout.random_cell(ctx, room, size)
    if not cell then
      return nil
    end
    local x, y = board:xy(cell)
    local covered = board:rect(x, y, x + size.width - 1, y + size.height - 1)
    if #ctx.world:entities({ row = data.traps, within = covered }) == 0 then
      return cell
    end
  end
end

---@param ctx tafl.Context
---@param room rooms.Room
---@param objects tafl.Table
---@param find_cell fun(ctx: tafl.Context, room: rooms.Room, size: table): tafl.Cell?
local function scatter(ctx, room, objects, find_cell)
  for _, row in ipairs(tafl.rows(objects)) do
    for _ = 1, row.count and difficulty.value(room, row.count) or 0 do
      local cell = find_cell(ctx, room, row.size)
      if cell then
        contents.spawn(ctx, room, row, cell)
      end
    end
  end
end

---@param ctx tafl.Context
---@param room rooms.Room
function contents.fill(ctx, room)
  scatter(ctx, room, data.traps, clear_of_traps)
  scatter(ctx, room, data.enemies, layout.random_cell)
  scatter(ctx, room, data.pickups, layout.random_cell)
end

return contents
