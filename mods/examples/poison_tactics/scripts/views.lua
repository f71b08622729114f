---Poison on the unit card, in the forecast and on the board.
local lists = require("tafl.lists")
local poison = require("poison")
local units = require("tactics.units")
local orders = tafl.data.tactics.orders

---@param unit tafl.Entity
---@return tafl.Items
local function doses_left(unit)
  return lists.map(poison.suffered_by(unit), function(status)
    local _, phases = unit:has_status(status)
    return { text = tafl.text("{}: {} damage, phases left: {}", status, status.damage, phases), color = status.color }
  end)
end

---@param pattern string
---@param status tafl.Row
---@return tafl.Chip
local function chip(pattern, status)
  return { chip = tafl.text(pattern, status), icon = status, color = status.color }
end

tafl.view("tactics.unit_card", function(ctx)
  return doses_left(ctx.entity)
end)

tafl.view("tactics.forecast", function(ctx)
  local unit, inflicted = ctx.entity, ctx.entity.weapon.poison
  local cured = ctx.row == orders.heal and unit == ctx.target and poison.suffered_by(unit) or {}
  return {
    doses_left(unit),
    ctx.strikes > 0 and inflicted and chip("A hit inflicts {}", inflicted),
    lists.map(cured, function(status)
      return chip("Cures {}", status)
    end),
  }
end)

tafl.view("overlay", function(ctx)
  return lists.map(units.of(ctx), function(unit)
    local status = poison.suffered_by(unit)[1]
    return status and { entity = unit, badge = status }
  end)
end)
