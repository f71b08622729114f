---Fills a room. Each object's row names the parameters that say how many there are and how strong.
local difficulty = require("difficulty")
local placement = require("placement")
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
  elseif tafl.is(row, data.traps) and row.mechanism and row.mechanism.start then
    row.mechanism.start(ctx, object)
  end
  return object
end

---@param ctx tafl.Context
---@param room rooms.Room
---@param parameter tafl.Row
---@return number
local function how_many(ctx, room, parameter)
  local count = difficulty.value(room, parameter)
  if parameter.by_chance and ctx.dice:chance(count % 1 * 100) then
    return count + 1
  end
  return count
end

---@param ctx tafl.Context
---@param room rooms.Room
---@param objects tafl.Table
---@param find_cell fun(ctx: tafl.Context, room: rooms.Room, row: tafl.Row): tafl.Cell?
local function scatter(ctx, room, objects, find_cell)
  for _, row in ipairs(tafl.rows(objects)) do
    for _ = 1, row.count and how_many(ctx, room, row.count) or 0 do
      local cell = find_cell(ctx, room, row)
      if cell then
        contents.spawn(ctx, room, row, cell)
      end
    end
  end
end

---@param ctx tafl.Context
---@param room rooms.Room
function contents.fill(ctx, room)
  scatter(ctx, room, data.traps, placement.for_trap)
  placement.clear_the_way(ctx, room)
  scatter(ctx, room, data.enemies, placement.anywhere)
  scatter(ctx, room, data.pickups, placement.for_pickup)
end

return contents
