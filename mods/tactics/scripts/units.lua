---Finding units, and what their weapons reach.
local lists = require("tafl.lists")
local data = tafl.data.tactics

local units = { PLAYER = 1, ENEMY = 2 }

---@param ctx tafl.Context
---@param seat? integer Without it, both sides.
---@return tafl.Entity[]
function units.of(ctx, seat)
  return ctx.world:entities({ row = data.classes, owner = seat })
end

---@param ctx tafl.Context
---@param seat integer
---@return tafl.Entity[]
function units.ready(ctx, seat)
  return lists.filter(units.of(ctx, seat), function(unit)
    return not unit.has_acted
  end)
end

---@param ctx tafl.Context
---@param cell tafl.Cell
---@return tafl.Entity?
function units.at(ctx, cell)
  return ctx.world:at(cell, data.classes)
end

---Its name, which tells an unnamed enemy from the player's unit of the same class.
---@param unit tafl.Entity
---@return tafl.Words
function units.title(unit)
  if not unit.exists then
    return unit
  end
  if unit.title ~= unit.row.title or unit.owner ~= units.ENEMY then
    return unit
  end
  return data.rules.standard.is_versus and tafl.text("{} of the Reds", unit.row) or tafl.text("Enemy {}", unit.row)
end

---@param unit tafl.Entity
---@return integer seat
function units.rival_seat(unit)
  return unit.owner == units.PLAYER and units.ENEMY or units.PLAYER
end

---@param unit tafl.Entity
---@return boolean
function units.is_healer(unit)
  return unit.weapon.kind == "healing"
end

---The cells that the actor's weapon would reach from `ctx.cell`.
---@param ctx tafl.Context
---@return tafl.Cell[]
function units.weapon_area(ctx)
  local weapon = ctx.actor.weapon
  return ctx.board:around(ctx.cell, weapon.min_range, weapon.max_range)
end

---A side's units in that area. The actor is left out, since it may not have left its old cell yet.
---@param ctx tafl.Context
---@param seat integer
---@return tafl.Entity[]
function units.in_range(ctx, seat)
  return ctx.world:entities({ row = data.classes, owner = seat, within = units.weapon_area(ctx), except = ctx.actor })
end

return units
