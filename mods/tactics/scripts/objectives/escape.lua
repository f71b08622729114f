---Lead units off the field by the sites. Whoever is still on it after the last round is lost.
local battles = require("battles")
local chronicle = require("chronicle")
local units = require("units")

---@return integer
local function escaped()
  return #(tafl.vars.escaped or {})
end

---@param ctx tafl.Context
---@return integer? winner
---@return string? reason
local function verdict(ctx)
  local left, quota = #units.of(ctx, units.PLAYER), ctx.options.battle.quota
  if escaped() + left < quota then
    return units.ENEMY, "Too few of the company got away"
  elseif left == 0 then
    return units.PLAYER, "The company has got away"
  end
end

---@type tactics.Objective
return {
  verdict = verdict,
  arrive = function(ctx)
    local unit = ctx.actor
    if unit.owner == units.PLAYER then
      ctx.show.flash(unit.cell, tafl.data.tactics.flashes.claim)
      ctx.show.text("{} gets away", unit)
      tafl.vars.escaped = tafl.vars.escaped or {}
      table.insert(tafl.vars.escaped, chronicle.veteran(unit))
      unit:remove()
    end
  end,
  time_up = function(ctx)
    for _, unit in ipairs(units.of(ctx, units.PLAYER)) do
      ctx.show.text("{} is left behind", unit)
      table.insert(tafl.vars.fallen, { name = unit.title, class = unit.row, owner = unit.owner })
      unit:remove()
    end
    local winner, reason = verdict(ctx)
    return assert(winner), assert(reason)
  end,
  progress = function(ctx)
    if ctx.seat == units.PLAYER then
      return escaped(), ctx.options.battle.quota
    end
  end,
  goals = battles.sites,
}
