---Which row of `behaviours` a unit follows, and how its squad is roused.
local lists = require("tafl.lists")
local units = require("units")
local data = tafl.data.tactics

local behaviours = {}

---@param unit tafl.Entity
---@return tafl.Row
function behaviours.of(unit)
  return tafl.vars_of(unit).behaviour or data.behaviours.lurk
end

---The units of its side with its squad's name and its behaviour, itself included.
---@param ctx tafl.Context
---@param unit tafl.Entity
---@return tafl.Entity[]
function behaviours.squad(ctx, unit)
  local name, behaviour = tafl.vars_of(unit).squad, behaviours.of(unit)
  return lists.filter(units.of(ctx, unit.owner), function(other)
    return tafl.vars_of(other).squad == name and behaviours.of(other) == behaviour
  end)
end

---@param ctx tafl.Context
---@param unit tafl.Entity
local function rouse(ctx, unit)
  local roused = unit.exists and unit.owner == units.ENEMY and behaviours.of(unit).roused
  if not roused then
    return
  end
  local cells = lists.map(behaviours.squad(ctx, unit), function(member)
    tafl.vars_of(member).behaviour = roused
    return member.cell
  end)
  ctx.show.flash(cells, data.flashes.alarm)
  ctx.show.text("An enemy squad is roused")
end

tafl.on("tactics.struck", function(ctx)
  rouse(ctx, ctx.striker)
  rouse(ctx, ctx.victim)
end)

return behaviours
