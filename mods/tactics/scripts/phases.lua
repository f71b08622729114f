---The two sides' phases, and the order in which the enemy's units are considered.
local battles = require("battles")
local effects = require("tafl.effects")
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

---@param ctx tafl.Context
local function rest(ctx)
  for _, unit in ipairs(units.of(ctx, ctx.seat)) do
    local terrain = ctx.board:terrain(unit.cell)
    if terrain.rest > 0 and unit.hp < unit.health then
      local healed = effects.heal(ctx:with({ row = terrain }), unit, terrain.rest)
      ctx.show.text("{} rests and regains {}", units.title(unit), healed)
    end
  end
end

tafl.on("turn_start", function(ctx)
  if ctx.seat == units.ENEMY then
    tafl.vars.queue = ctx.dice:shuffled(units.of(ctx, units.ENEMY))
    ctx.world:set_readers(tafl.vars, "queue", units.ENEMY)
  end
  ctx.show.banner(ctx.world.turn == 1 and battles.objective(ctx) or battles.phase_name(ctx))
  rest(ctx)
end)

return phases
