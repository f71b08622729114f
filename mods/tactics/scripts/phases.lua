---The two sides' phases, and the order in which the enemy's units are considered.
local lists = require("tafl.lists")
local units = require("units")

local phases = {}

---A step, so that it comes after whatever an order has left pending.
phases.end_if_done = tafl.step("end_phase_if_done", function(ctx)
  if #units.ready(ctx, ctx.seat) == 0 then
    ctx.world:pass_turn()
  end
end)

---Takes a unit off the enemy's queue, along with all before it: those have let their turn go by.
---@param unit tafl.Entity
function phases.dequeue(unit)
  for _ = 1, lists.index_of(tafl.vars.queue or {}, unit) or 0 do
    table.remove(tafl.vars.queue, 1)
  end
end

tafl.on("round_start", function(ctx)
  for _, unit in ipairs(units.of(ctx)) do
    unit.has_acted = false
  end
  ctx.show.text("Round {}", ctx.world.round)
end)

tafl.on("turn_start", function(ctx)
  if ctx.seat == units.ENEMY then
    tafl.vars.queue = ctx.dice:shuffled(units.of(ctx, units.ENEMY))
    ctx.world:set_readers(tafl.vars, "queue", units.ENEMY)
    ctx.show.banner("Enemy phase")
  else
    ctx.show.banner(ctx.world.round == 1 and "Defeat the king" or "Your phase")
  end
end)

return phases
