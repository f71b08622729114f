---The mode that was chosen in setup. A rule set or a variant may offer none.
local data = tafl.data.rooms

local modes = {}

---@param ctx tafl.Context
---@return boolean
function modes.is_endless(ctx)
  local mode = ctx.options.mode
  return tafl.is(mode, data.modes) and mode.endless
end

tafl.on("rooms.room_generated", function(ctx)
  local mode, room = ctx.options.mode, ctx.room
  if tafl.is(mode, data.modes) and mode.forced_door and room.depth > 0 and room.depth % mode.forced_every == 0 then
    local board = ctx.world:board_of(room.entrance)
    for _, door in ipairs(tafl.rows(data.doors)) do
      board:set_terrain(board:find(door), mode.forced_door)
    end
  end
end)

return modes
