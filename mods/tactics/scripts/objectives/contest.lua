---Two equal sides score for the sites that they stand on, so that neither can win by waiting.
local battles = require("battles")
local tallies = require("tafl.tallies")
local units = require("units")

local FIRST, SECOND = units.PLAYER, units.ENEMY

---@param ctx tafl.Context
---@param seat integer
---@return integer
local function points(ctx, seat)
  return tallies.of(tafl.vars.points or {}, seat) + (seat == SECOND and ctx.options.battle.head_start or 0)
end

---@type tactics.Objective
return {
  begin_phase = function(ctx)
    local holders = ctx.world:entities({ owner = ctx.seat, within = battles.sites(ctx) })
    tafl.vars.points = tafl.vars.points or {}
    for _, unit in ipairs(holders) do
      tallies.add(tafl.vars.points, ctx.seat)
      ctx.show.flash(unit.cell, tafl.data.tactics.flashes.claim)
      ctx.show.text("{} holds a banner and scores", units.title(unit))
    end
  end,
  verdict = function(ctx)
    for seat, rival in ipairs({ SECOND, FIRST }) do
      if points(ctx, seat) >= ctx.options.battle.quota then
        return seat, "The banners are won"
      elseif #units.of(ctx, rival) == 0 then
        return seat, "One army is left standing"
      end
    end
  end,
  time_up = function(ctx)
    return points(ctx, FIRST) > points(ctx, SECOND) and FIRST or SECOND, "Night falls, and the points decide"
  end,
  progress = function(ctx)
    return points(ctx, ctx.seat), ctx.options.battle.quota
  end,
  goals = function(ctx)
    return units.is_healer(ctx.actor) and {} or battles.unmanned_sites(ctx, ctx.actor)
  end,
}
