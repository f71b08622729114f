---What helps a player to choose a way: how far one click walks, which ground is checked, and the chances of traps.
local ground = require("ground")
local lists = require("tafl.lists")
local walks = require("walks")
local data = tafl.data.dungeon
local colours, TRAP = data.colours.standard, data.objects.trap

---@param ctx tafl.Context
---@return tafl.Items
local function walk_marks(ctx)
  if not ctx.aim or ctx.aim.action ~= data.actions.step then
    return nil
  end
  -- The window lights the next step itself, but the shade on checked ground covers that light.
  local cells, steps = walks.in_reach(ctx)
  local unlit = lists.filter(cells, function(cell)
    return steps[cell] > 1 or steps[cell] == 1 and ground.checked()[cell]
  end)
  local way = ctx.hover and (steps[ctx.hover] or 0) > 1 and walks.to(ctx, ctx.hover)
  return {
    { cells = unlit, color = colours.reach },
    way and { cells = { ctx.actor.cell, table.unpack(way) }, shape = "path", color = colours.mana },
  }
end

---@param ctx tafl.Context
---@return tafl.Items
local function checked_marks(ctx)
  local clear = {}
  for cell in pairs(ground.checked()) do
    if not ctx.world:at(cell, TRAP) and not ctx.world:at(cell, "hero") then
      clear[#clear + 1] = cell
    end
  end
  -- The shade would cover the light on an ability's targets.
  local is_aiming = ctx.aim and tafl.is(ctx.aim.action, data.abilities)
  return {
    not is_aiming and { cells = clear, color = colours.calmed },
    { cells = clear, shape = "dot", color = colours.checked },
  }
end

---@param ctx tafl.Context
---@return tafl.Items
local function trap_marks(ctx)
  return lists.map(ctx.world:entities({ row = TRAP }), function(trap)
    return { cells = trap.cell, shape = "outline", color = TRAP.color }
  end)
end

tafl.view("overlay", function(ctx)
  return { checked_marks(ctx), trap_marks(ctx), walk_marks(ctx) }
end)

tafl.view("panel", function()
  local least, most = math.huge, 0
  for _, zone in ipairs(data.zones) do
    least, most = math.min(least, zone.trap_chance), math.max(most, zone.trap_chance)
  end
  local chips = lists.map(ground.risky, function(terrain)
    return { chip = tafl.text("{}% traps", terrain.trap_chance), icon = terrain, color = TRAP.color }
  end)
  return { line = { chips, { chip = tafl.text("Floor: {} to {}% traps", least, most) } } }
end, { priority = -1 })
