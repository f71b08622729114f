---Raises traps. Each keeps the ticks at which it rises and sinks, so one that is far away costs nothing.
local clock = require("clock")
local lists = require("tafl.lists")
local data = tafl.data.rooms

local traps = {}

local trap_triggered = tafl.event("trap_triggered", { cancellable = true })

---@param trap tafl.Entity
---@return boolean
function traps.is_raised(trap)
  local now = clock.now()
  return trap.rises_at <= now and now < trap.sinks_at
end

---@param ctx tafl.Context
---@param trap tafl.Entity
local function keep_raised(ctx, trap)
  local now = clock.now()
  local was_at_rest = now > trap.sinks_at
  local trigger = was_at_rest and { entity = ctx.actor, trap = trap }
  if trigger then
    if not trap_triggered:allows(trigger) then
      return
    end
    trap.rises_at = now + trap.rise_ticks
  end
  -- However slow it is to rise, it stays up for at least a tick.
  trap.sinks_at = math.max(now + trap.sink_ticks, trap.rises_at + 1)
  if trigger then
    ctx.show.sound(trap.sound)
    trap_triggered:emit(trigger)
  end
end

---Sets off the traps near the runner.
---@param ctx tafl.Context
---@return tafl.Entity[] underfoot The raised traps on the runner's cell.
function traps.trigger(ctx)
  local world, runner = ctx.world, ctx.actor
  for _, row in ipairs(tafl.rows(data.traps)) do
    local near = row.senses and world:entities({ row = row, within = ctx.board:square(runner.cell, row.reach) })
    for _, trap in ipairs(near or {}) do
      if trap.exists then
        keep_raised(ctx, trap)
      end
    end
  end
  return lists.filter(world:entities({ row = data.traps, within = runner.cell }), traps.is_raised)
end

return traps
