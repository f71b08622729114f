---What a side could do in its next phase, as the units stand now.
local behaviours = require("behaviours")
local lists = require("tafl.lists")
local movement = require("movement")
local strikes = require("strikes")
local units = require("units")
local rules = tafl.data.tactics.rules.standard

---@class tactics.Threat
---@field enemy tafl.Entity
---@field from tafl.Cell[] The cells that it could strike from.
---@field damage integer If all its strikes hit, and none is critical.
---@field chance number That of each strike, from 0 to 1.

local threats = {}

---Where a unit could be. Its allies' cells count, since they may have moved on by then.
---@param ctx tafl.Context
---@param unit tafl.Entity
---@return tafl.Cell[]
---@return table<tafl.Cell, integer>
function threats.range(ctx, unit)
  return movement.reach(ctx, unit, behaviours.of(unit).stays and 0 or unit.move)
end

---@param ctx tafl.Context
---@param seat integer
---@return tafl.Entity[]
function threats.armed(ctx, seat)
  return lists.filter(units.of(ctx, seat), function(unit)
    return not units.is_healer(unit)
  end)
end

---The cells that any of some units could strike.
---@param ctx tafl.Context
---@param enemies tafl.Entity[]
---@return tafl.Cell[]
function threats.zone(ctx, enemies)
  local board, cells, is_listed = ctx.board, {}, {}
  for _, enemy in ipairs(enemies) do
    local nearest, farthest = enemy.weapon.min_range, enemy.weapon.max_range
    for _, from in ipairs((threats.range(ctx, enemy))) do
      for _, cell in ipairs(board:around(from, nearest, farthest)) do
        if not is_listed[cell] then
          cells[#cells + 1], is_listed[cell] = cell, true
        end
      end
    end
  end
  return cells
end

---The threat of one enemy to a unit on any cell. Its range and its strikes are worked out once, when first needed.
---@param ctx tafl.Context
---@param enemy tafl.Entity
---@param unit tafl.Entity
---@return fun(cell: tafl.Cell): tactics.Threat?
local function threat_of(ctx, enemy, unit)
  local board, origin, nearest, farthest = ctx.board, enemy.cell, enemy.weapon.min_range, enemy.weapon.max_range
  local radius, range, by_terrain = enemy.move + farthest, nil, {}
  return function(cell)
    if board:span(origin, cell) > radius then
      return nil
    end
    range = range or select(2, threats.range(ctx, enemy))
    local from = lists.filter(board:around(cell, nearest, farthest), function(near)
      return range[near]
    end)
    if not from[1] then
      return nil
    end
    local terrain = board:terrain(cell)
    if not by_terrain[terrain] then
      local strike = { striker = enemy, striker_cell = from[1], victim = unit, victim_cell = cell }
      local count = enemy.speed - unit.speed >= rules.double_strike_gap and 2 or 1
      by_terrain[terrain] = { damage = strikes.damage(ctx, strike) * count, chance = strikes.hit_chance(strike) / 100 }
    end
    return { enemy = enemy, from = from, damage = by_terrain[terrain].damage, chance = by_terrain[terrain].chance }
  end
end

---A function that tells who could strike a unit if it stood on some cell.
---@param ctx tafl.Context
---@param unit tafl.Entity
---@param seat? integer Whose units to fear, by default its rivals'.
---@return fun(cell: tafl.Cell): tactics.Threat[]
function threats.against(ctx, unit, seat)
  local each = lists.map(threats.armed(ctx, seat or units.rival_seat(unit)), function(enemy)
    return threat_of(ctx, enemy, unit)
  end)
  return function(cell)
    return lists.map(each, function(threat_at)
      return threat_at(cell)
    end)
  end
end

return threats
