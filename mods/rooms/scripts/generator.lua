---Generates one room: first its board, then its contents.
local contents = require("contents")
local difficulty = require("difficulty")
local layout = require("layout")
local lists = require("tafl.lists")
local variety = require("variety")
local data = tafl.data.rooms

local generator = {}

---@class rooms.Room
---@field template tafl.Row
---@field entrance tafl.Cell Its board is `world:board_of(entrance)`.
---@field depth integer How many exits lie between it and the start.
---@field level integer
---@field parameters rooms.Parameters
---@field waits integer The ticks that the runner has waited in it. Bots keep no count of their own.
---@field recent? tafl.Row[] Its template and those of the rooms before it, as far as `variety` looks back.
---@field ticks? integer Those that the runner has spent in it away from the entrance, if there is a speed bonus.

local room_generated = tafl.event("room_generated")

---@param ctx tafl.Context
---@param kind string
---@param parent? rooms.Room
---@return tafl.Row
local function pick_template(ctx, kind, parent)
  local templates = lists.filter(tafl.rows(data.templates), function(template)
    return template.kind == kind and template.weight > 0
  end)
  return ctx.dice:pick(variety.suited(templates, parent), "weight")
    or error(("no template of the kind `%s` has a weight above 0"):format(kind))
end

---@param ctx tafl.Context
---@param kind "start"|"ordinary"|"finish"
---@param parent? rooms.Room
---@param is_harder? boolean
---@return rooms.Room
function generator.generate(ctx, kind, parent, is_harder)
  local template = pick_template(ctx, kind, parent)
  local board, entrance = layout.build(ctx, template)
  ---@type rooms.Room
  local room = {
    template = template,
    entrance = entrance,
    depth = parent and parent.depth + 1 or 0,
    level = (parent and parent.level or 0) + (is_harder and 1 or 0),
    parameters = difficulty.inherit(parent and parent.parameters or {}, is_harder or false),
    waits = 0,
    recent = variety.remember(template, parent),
  }
  if template.spawn_area then
    contents.fill(ctx, room)
  end
  if is_harder then
    local rules = data.rules.standard
    local distance = math.min(rules.reward_distance, template.width - 1)
    contents.spawn(ctx, room, rules.reward, board:offset(entrance, distance, 0))
  end
  room_generated:emit({ room = room })
  return room
end

return generator
