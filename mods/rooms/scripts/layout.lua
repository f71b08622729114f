---Turns a template into a board. Templates count cells inside the walls; boards count the walls too.
local plans = require("plans")
local rules = tafl.data.rooms.rules.standard

local layout = {}

---@param board tafl.Board
---@param x integer
---@param y integer
---@return tafl.Cell
function layout.cell(board, x, y)
  return board:cell(x + 1, y + 1)
end

---@param ctx tafl.Context
---@param template tafl.Row
---@return tafl.Board board
---@return tafl.Cell entrance
function layout.build(ctx, template)
  local width, height = template.width, template.height
  local board = ctx.world:add_board({ width = width + 2, height = height + 2, terrain = template.wall })
  board:set_terrain(board:rect(1, 1, width, height), template.floor)
  for _, feature in ipairs(plans.features(template, rules.runner)) do
    board:set_terrain(layout.cell(board, feature.x, feature.y), feature.terrain)
  end
  for _, exit in ipairs(template.exits) do
    board:set_terrain(layout.cell(board, exit.x, exit.y), exit.door)
  end
  return board, layout.cell(board, 0, height // 2)
end

---A random cell from which something of this size lies wholly on the free floor of the room's spawn area.
---@param ctx tafl.Context
---@param room rooms.Room
---@param size { width: integer, height: integer }
---@return tafl.Cell? cell Nil if it is too big, or finds no place.
function layout.random_cell(ctx, room, size)
  local area = room.template.spawn_area
  local right, bottom = area.right - size.width + 1, area.bottom - size.height + 1
  if right < area.left or bottom < area.top then
    return nil
  end
  local fits = plans.fitting(room.template, size)
  for _ = 1, rules.trap_attempts do
    local x = ctx.dice:between(area.left, right)
    local y = ctx.dice:between(area.top, bottom)
    if fits(x, y) then
      return layout.cell(ctx.world:board_of(room.entrance), x, y)
    end
  end
end

return layout
