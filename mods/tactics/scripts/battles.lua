---What the chosen row of `maps` says of the battle. A variant, such as the tutorial, may have chosen none.
local lists = require("tafl.lists")
local units = require("units")
local data = tafl.data.tactics

local battles = {}

---@param ctx tafl.Context
---@return tafl.Row
function battles.objective(ctx)
  return ctx.options.battle and ctx.options.battle.objective or data.objectives.slay
end

---@param ctx tafl.Context
---@return integer? rounds Nil if the battle has no limit of its own.
function battles.own_rounds(ctx)
  return ctx.options.battle and ctx.options.battle.rounds
end

---@param ctx tafl.Context
---@return integer
function battles.last_round(ctx)
  return battles.own_rounds(ctx) or data.rules.standard.round_limit
end

---The cells that the objective is about.
---@param ctx tafl.Context
---@return tafl.Cell[]
function battles.sites(ctx)
  return lists.map(ctx.options.battle and ctx.options.battle.sites or {}, function(site)
    return ctx.board:cell(site.x, site.y)
  end)
end

---The sites that have not been seized.
---@param ctx tafl.Context
---@return tafl.Cell[]
function battles.open_sites(ctx)
  return lists.filter(battles.sites(ctx), function(cell)
    return not lists.index_of(tafl.vars.seized or {}, cell)
  end)
end

---The sites that a unit could be of use on: those that no other unit of its side stands on.
---@param ctx tafl.Context
---@param unit tafl.Entity
---@return tafl.Cell[]
function battles.unmanned_sites(ctx, unit)
  return lists.filter(battles.sites(ctx), function(cell)
    local holder = units.at(ctx, cell)
    return not holder or holder == unit or holder.owner ~= unit.owner
  end)
end

---@param ctx tafl.Context
---@return string
function battles.phase_name(ctx)
  if data.rules.standard.is_versus then
    return tafl.text("Phase of {}", ctx.world:player(ctx.world.seat).name)
  end
  return ctx.world.seat == units.PLAYER and "Your phase" or "Enemy phase"
end

return battles
