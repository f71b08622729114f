---Runs the traps that do more than rise.
local data = tafl.data.rooms

local mechanisms = {}

---@class rooms.Mechanism
---@field start? fun(ctx: tafl.Context, trap: tafl.Entity) Runs once, when the trap has been placed.
---@field tick fun(ctx: tafl.Context, trap: tafl.Entity): boolean Whether it hits `ctx.actor`, even in the air.
---@field threat fun(ctx: tafl.Context, trap: tafl.Entity, ticks: integer): tafl.Cell[] What it will hit, for bots.
---@field marks fun(ctx: tafl.Context, trap: tafl.Entity): tafl.Items What it will do, for the overlay.

---The traps of the current room that have a mechanism.
---@param ctx tafl.Context
---@return tafl.Entity[]
function mechanisms.in_room(ctx)
  local found = {}
  for _, trap in ipairs(ctx.world:entities({ row = data.traps, board = ctx.board })) do
    found[#found + 1] = trap.mechanism and trap or nil
  end
  return found
end

---Gives each its tick.
---@param ctx tafl.Context
---@param hazards tafl.Entity[] Those that hit the runner are added to it.
function mechanisms.advance(ctx, hazards)
  for _, trap in ipairs(mechanisms.in_room(ctx)) do
    if trap.exists and trap.mechanism.tick(ctx, trap) then
      hazards[#hazards + 1] = trap
    end
  end
end

return mechanisms
