---Gives a person time to take in a new room: a moment's halt, and a word on whatever is new in it.
local data = tafl.data.rooms
local rules = data.rules.standard

local arrival = {}

---Whether the runner must still stand. Without this, the key that is held through a door would run it into danger.
---@param runner tafl.Entity
---@return boolean
function arrival.holds(runner)
  return rules.arrival ~= nil and (runner:has_status(rules.arrival))
end

---The objects that the current room explains.
---@return tafl.Row[]
function arrival.introduced()
  local rows, depth = {}, tafl.vars.room.depth
  for row, introduced_at in pairs(tafl.vars.introduced or {}) do
    rows[#rows + 1] = introduced_at == depth and row or nil
  end
  return rows
end

---Hazards are the oldest objects of a room, so they are explained first.
---@param ctx tafl.Context
local function introduce(ctx)
  tafl.vars.introduced = tafl.vars.introduced or {}
  local introduced, left = tafl.vars.introduced, rules.introductions
  for _, object in ipairs(ctx.world:entities({ row = data.objects, board = ctx.world:board_of(ctx.room.entrance) })) do
    if left > 0 and object.advice and not introduced[object.row] then
      introduced[object.row], left = ctx.room.depth, left - 1
    end
  end
end

tafl.on("rooms.room_entered", function(ctx)
  if ctx.door and rules.arrival then
    ctx.entity:add_status(rules.arrival)
  end
  if rules.introductions > 0 then
    introduce(ctx)
  end
end)

return arrival
