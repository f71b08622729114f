---End a turn on each of the sites. One that is seized stays so.
local battles = require("battles")
local units = require("units")

---@type tactics.Objective
return {
  verdict = function(ctx)
    if #battles.open_sites(ctx) == 0 then
      return units.PLAYER, "Every beacon is yours"
    end
  end,
  arrive = function(ctx)
    local unit = ctx.actor
    if unit.owner == units.PLAYER then
      ctx.show.flash(unit.cell, tafl.data.tactics.flashes.claim)
      ctx.show.text("{} seizes a beacon", unit)
      tafl.vars.seized = tafl.vars.seized or {}
      table.insert(tafl.vars.seized, unit.cell)
    end
  end,
  time_up = function()
    return units.ENEMY, "The enemy has lit a beacon"
  end,
  progress = function(ctx)
    if ctx.seat == units.PLAYER then
      return #(tafl.vars.seized or {}), #battles.sites(ctx)
    end
  end,
  goals = function(ctx)
    return units.is_healer(ctx.actor) and {} or battles.open_sites(ctx)
  end,
}
