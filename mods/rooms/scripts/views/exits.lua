---What each door offers.
local lists = require("tafl.lists")
local run = require("run")
local score = require("score")
local data = tafl.data.rooms

local exits = {}

---The start room names what the small pictures count. Later the log needs the space.
---@param name string|tafl.Row
---@param count integer
---@return string|integer
local function label(name, count)
  return run.state().room.depth == 0 and tafl.text("{}: {}", name, count) or count
end

---A chip with the picture and the count of each kind of object in a room.
---@param ctx tafl.Context
---@param room rooms.Room
---@param objects tafl.Table
---@return tafl.Chip[]
function exits.counts(ctx, room, objects)
  local board = ctx.world:board_of(room.entrance)
  return lists.map(tafl.rows(objects), function(row)
    local count = #ctx.world:entities({ row = row, board = board })
    return count > 0 and { chip = label(row, count), icon = row, color = row.color } or nil
  end)
end

---@param ctx tafl.Context
---@param exit rooms.Exit
---@return tafl.Card
function exits.card(ctx, exit)
  local room = exit.room
  local card = { card = room.template.title, icon = exit.door, color = exit.door.icon_color }
  if room.template.kind == "finish" then
    local factor = data.rules.standard.finish_factor
    card.subtitle = factor > 1 and tafl.text("Your whole score ×{}", factor)
  else
    local terms = exit.door.difficult and "Harder, points ×{}" or "No harder, points ×{}"
    card.subtitle = tafl.text(terms, score.multiplier(room))
    local enemies = ctx.world:entities({ row = data.enemies, board = ctx.world:board_of(room.entrance) })
    local skull = { chip = label(tafl.text("Enemies"), #enemies), icon = "skull-fill" }
    card[1] = { line = { exits.counts(ctx, room, data.pickups), skull } }
  end
  return card
end

return exits
