---What is drawn on the board.
local aim = require("views.aim")
local lists = require("tafl.lists")
local movement = require("movement")
local orders = require("orders")
local units = require("units")
local colours = tafl.data.tactics.colours.standard

---Enemies wear the solid style of their icon, so that colour is not all that tells the sides apart.
---@param unit tafl.Entity
---@return string?
local function enemy_icon(unit)
  if unit.owner == units.ENEMY and unit.icon and not unit.image then
    return unit.icon:gsub("%-fill$", "") .. "-fill"
  end
end

---Tints what some orders could reach from any of `stops`.
---@param ctx tafl.Context
---@param unit tafl.Entity
---@param shown tafl.Row[] The orders.
---@param stops tafl.Cell[]
---@param tinted table<tafl.Cell, any> The cells that have a colour already. It gains the new ones.
---@return table[]
local function areas(ctx, unit, shown, stops, tinted)
  return lists.map(shown, function(order)
    local cells = {}
    for _, stop in ipairs(order.effect.area and stops or {}) do
      for _, cell in ipairs(order.effect.area(orders.context(ctx, { unit = unit, cell = stop, order = order }))) do
        if not tinted[cell] then
          cells[#cells + 1], tinted[cell] = cell, true
        end
      end
    end
    return cells[1] and { cells = cells, shape = "fill", color = order.color }
  end)
end

---@param ctx tafl.Context
---@param unit tafl.Entity
---@return table
local function choosing_destination(ctx, unit)
  local reach, costs = movement.reach(ctx, unit, unit.move)
  local stops, pointed = movement.stops(ctx, unit), aim.pointed(ctx).cell
  local route = pointed and { unit.cell, table.unpack(movement.route(ctx, unit, pointed)) }
  return {
    { cells = reach, shape = "fill", color = colours.move },
    areas(ctx, unit, orders.known(unit), stops, costs),
    { cells = stops, shape = "dot", color = colours.route },
    route and { cells = route, shape = "path", color = colours.route },
  }
end

---@param ctx tafl.Context
---@param plan tactics.Plan
---@return table
local function choosing_order(ctx, plan)
  return {
    { entity = plan.unit, path = movement.route(ctx, plan.unit, plan.cell) },
    { cells = { plan.cell }, shape = "fill", color = colours.move },
    areas(ctx, plan.unit, plan.order and { plan.order } or orders.known(plan.unit), { plan.cell }, {}),
  }
end

tafl.view("overlay", function(ctx)
  local plan = aim.picked(ctx)
  return {
    lists.map(units.of(ctx), function(unit)
      return { entity = unit, bar = unit.hp / unit.health, dim = unit.has_acted, icon = enemy_icon(unit) }
    end),
    plan.cell and choosing_order(ctx, plan) or plan.unit and choosing_destination(ctx, plan.unit),
  }
end)
