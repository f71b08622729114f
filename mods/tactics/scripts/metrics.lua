---What a battle tells the balance lab, and the tallies of its end screen.
local tallies = require("tafl.tallies")
local units = require("units")
local data = tafl.data.tactics

local metrics = {}

---@param unit tafl.Entity
---@return { dealt: integer, kills: integer }
function metrics.tally(unit)
  local vars = tafl.vars_of(unit)
  return { dealt = tallies.of(vars, "dealt"), kills = tallies.of(vars, "kills") }
end

---@param thing any
---@return boolean
local function is_unit(thing)
  return tafl.is(thing, data.classes) and thing.exists
end

tafl.on("damage", function(ctx)
  local source = ctx.source
  if source and is_unit(source) then
    tallies.add(tafl.vars_of(source), "dealt", ctx.amount)
    ctx.record(source.owner == units.PLAYER and "damage_by_" .. source.row.id or "damage_by_enemies", ctx.amount)
  end
end)

tafl.on("defeat", function(ctx)
  if is_unit(ctx.source) then
    tallies.add(tafl.vars_of(ctx.source), "kills")
  end
end)

---@param ctx tafl.Context
---@param unit tafl.Entity
function metrics.fall(ctx, unit)
  if unit.owner == units.PLAYER then
    ctx.record("losses", 1, { cell = unit.cell })
    ctx.record("losses_of_" .. unit.row.id)
  else
    ctx.record("kills", 1, { cell = unit.cell })
  end
end

local BY_RESULT = { miss = "misses", hit = "hits", critical = "criticals" }

tafl.on("tactics.struck", function(ctx)
  ctx.record(BY_RESULT[ctx.result])
end)

tafl.on("heal", function(ctx)
  ctx.record("healing", ctx.amount)
end)

tafl.on("tactics.level_up", function(ctx)
  ctx.record("level_ups")
end)

tafl.on("round_start", function(ctx)
  ctx.record("company", #units.of(ctx, units.PLAYER), { at = ctx.world.round })
end)

return metrics
