---What is drawn on the board.
local aim = require("views.aim")
local behaviours = require("behaviours")
local danger = require("views.danger")
local lists = require("tafl.lists")
local looks = require("views.looks")
local mission = require("views.mission")
local movement = require("movement")
local orders = require("orders")
local pointing = require("views.pointing")
local threats = require("threats")
local units = require("units")
local colours = tafl.data.tactics.colours.standard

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
  local stops, pointed = movement.stops(ctx, unit), pointing.pointed(ctx).cell
  local route = pointed and { unit.cell, table.unpack(movement.route(ctx, unit, pointed)) }
  return {
    { cells = reach, shape = "fill", color = colours.move },
    areas(ctx, unit, orders.known(unit), stops, costs),
    danger.dots(ctx, unit, stops),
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

---Every cell that the enemy could strike in its next phase, and within those the ones of the unit under the cursor.
---@param ctx tafl.Context
---@return table?
local function threat(ctx)
  local unit = aim.threatener(ctx)
  return pointing.is_in_command(ctx) and not tafl.vars.under_way and {
    danger.zone(ctx, ctx.seat),
    unit and { cells = threats.zone(ctx, { unit }), shape = "fill", color = colours.threat },
  } or nil
end

---@return table?
local function striker()
  local unit = tafl.vars.striker
  return unit and unit.exists and {
    { entity = unit, badge = unit.weapon },
    { cells = unit.cell, shape = "outline", color = colours.route },
  } or nil
end

tafl.view("overlay", function(ctx)
  local plan, acting = pointing.picked(ctx), tafl.vars.under_way and tafl.vars.under_way.unit
  return {
    lists.map(units.of(ctx), function(unit)
      local is_spent = unit.has_acted and unit ~= acting
      local is_goal = unit.is_king and unit.owner == units.ENEMY
      local behaviour, hp = behaviours.of(unit), math.max(0, unit.hp)
      return {
        { entity = unit, bar = hp / unit.health, text = hp, dim = is_spent, icon = looks.of(unit) },
        behaviour.badge and { entity = unit, badge = behaviour },
        -- A ring would be drawn over his health.
        is_goal and { cells = unit.cell, shape = "fill", color = colours.king },
      }
    end),
    striker(),
    plan.cell and choosing_order(ctx, plan) or plan.unit and choosing_destination(ctx, plan.unit) or threat(ctx),
    mission.marks(ctx),
  }
end)
