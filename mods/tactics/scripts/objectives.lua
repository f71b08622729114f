---Running the battle's row of `objectives`.
local battles = require("battles")
local chronicle = require("chronicle")
local lists = require("tafl.lists")
local units = require("units")

---What an objective's `script` returns. Each function's context has the objective as `row`.
---@class tactics.Objective
---@field time_up fun(ctx: tafl.Context): integer, string Who wins as the last round ends, and why.
---@field verdict? fun(ctx: tafl.Context): integer?, string? Who has won by now, if anyone has, and why.
---@field arrive? fun(ctx: tafl.Context) `ctx.actor` has ended its turn on a site that has not been seized.
---@field begin_phase? fun(ctx: tafl.Context) The phase of `ctx.seat` begins.
---@field progress? fun(ctx: tafl.Context): integer?, integer? How much `ctx.seat` has done, and of how much.
---@field goals? fun(ctx: tafl.Context): tafl.Cell[] Where a bot should take `ctx.actor`. With none, it seeks a fight.

local objectives = {}

---@param ctx tafl.Context
---@param name string One of the functions of a `tactics.Objective`. If the script lacks it, nothing is returned.
---@param fields? table
---@return any ...
local function call(ctx, name, fields)
  local objective = battles.objective(ctx)
  local run = objective.script[name]
  if run then
    return run(ctx:with(fields or {}):with({ row = objective }))
  end
end

---@param ctx tafl.Context
---@param winner integer
---@param reason string
function objectives.finish(ctx, winner, reason)
  ctx.world:finish({ winners = winner, reason = reason, carry = chronicle.carry(ctx, winner) })
end

---Ends the battle if it is decided.
---@param ctx tafl.Context
function objectives.judge(ctx)
  local winner, reason = call(ctx, "verdict")
  if winner then
    objectives.finish(ctx, winner, reason)
  elseif #units.of(ctx, units.PLAYER) == 0 then
    objectives.finish(ctx, units.ENEMY, "Your whole company has fallen")
  end
end

---@param ctx tafl.Context
function objectives.time_up(ctx)
  objectives.finish(ctx, call(ctx, "time_up"))
end

---@param ctx tafl.Context
---@param seat integer
---@return integer? done Nil if the objective counts nothing for this seat.
---@return integer needed
function objectives.progress(ctx, seat)
  return call(ctx, "progress", { seat = seat })
end

---@param ctx tafl.Context
---@param unit tafl.Entity
---@return tafl.Cell[]
function objectives.goals(ctx, unit)
  return call(ctx, "goals", { actor = unit }) or {}
end

-- A step, so that a unit that has fallen in its own attack arrives nowhere.
local arrive = tafl.step("arrive", function(ctx)
  if ctx.data.exists then
    call(ctx, "arrive", { actor = ctx.data })
    objectives.judge(ctx)
  end
end)

tafl.on("tactics.order_given", function(ctx)
  local unit = ctx.entity
  if unit.exists and lists.index_of(battles.open_sites(ctx), unit.cell) then
    ctx.world:later(arrive, unit)
  end
end)

tafl.on("turn_start", function(ctx)
  call(ctx, "begin_phase")
  if battles.objective(ctx).script.verdict then
    objectives.judge(ctx)
  end
end)

local deadline = tafl.step("deadline", objectives.time_up)

-- Last of all, in case an add-on decides the battle as the round ends.
tafl.on("round_end", function(ctx)
  if ctx.world.round >= (battles.own_rounds(ctx) or math.huge) then
    ctx.world:later(deadline)
  end
end, { priority = -100 })

return objectives
