---Where the enemy could strike, on the board and in words.
local combat = require("combat")
local lists = require("tafl.lists")
local odds = require("odds")
local orders = require("orders")
local threats = require("threats")
local units = require("units")
local data = tafl.data.tactics
local colours = data.colours.standard

local danger = {}

---The cells that a seat's rivals could strike, and its own units could stand on. They are framed, since a tint over
---half the board would hide the terrain.
---@param ctx tafl.Context
---@param seat integer
---@return tafl.Mark[]
function danger.zone(ctx, seat)
  local own, rivals = units.of(ctx, seat), threats.armed(ctx, seat == units.PLAYER and units.ENEMY or units.PLAYER)
  local empty, manned = {}, {}
  for _, cell in ipairs(threats.zone(ctx, rivals)) do
    local cost, holder = ctx.board:terrain(cell).cost, units.at(ctx, cell)
    if holder and holder.owner == seat then
      manned[#manned + 1] = cell
    elseif not holder and lists.find(own, function(unit) return cost[unit.movement.id] end) then
      empty[#empty + 1] = cell
    end
  end
  -- A frame would be drawn over the unit.
  return {
    { cells = empty, shape = "outline", color = colours.danger },
    { cells = manned, shape = "fill", color = colours.danger },
  }
end

---Looks at the field as if a unit had left its cell, where it may be barring the enemy's way.
---@param ctx tafl.Context
---@param unit tafl.Entity
---@param look fun(rival: integer): ...
---@return any ...
local function once_it_has_left(ctx, unit, look)
  local rival = units.rival_seat(unit)
  return ctx.world:what_if(function()
    unit.owner = nil
    return look(rival)
  end)
end

---A dot on each of a unit's stops, in the colour of warning where it could be struck.
---@param ctx tafl.Context
---@param unit tafl.Entity
---@param stops tafl.Cell[]
---@return tafl.Mark[]
function danger.dots(ctx, unit, stops)
  local zone = once_it_has_left(ctx, unit, function(rival)
    return threats.zone(ctx, threats.armed(ctx, rival))
  end)
  local safe, exposed = {}, {}
  for _, cell in ipairs(stops) do
    table.insert(lists.index_of(zone, cell) and exposed or safe, cell)
  end
  return {
    { cells = safe, shape = "dot", color = colours.route },
    { cells = exposed, shape = "dot", color = colours.warning },
  }
end

---What the enemy could do to a unit at its destination, after its own attack if it makes one and every strike hits.
---@param ctx tafl.Context
---@param plan tactics.Plan
---@return tafl.Items
function danger.at_destination(ctx, plan)
  local hp, slain = plan.unit.hp, nil
  if plan.order == data.orders.attack and plan.target then
    local fight = orders.context(ctx, plan)
    local ours, theirs = odds.if_all_hit(odds.of(fight, combat.exchange(fight)))
    hp, slain = ours, theirs == 0 and plan.target
  end
  local count, damage = once_it_has_left(ctx, plan.unit, function(rival)
    local attackers, total = 0, 0
    for _, threat in ipairs(threats.against(ctx, plan.unit, rival)(plan.cell)) do
      if threat.enemy ~= slain then
        attackers, total = attackers + 1, total + threat.damage
      end
    end
    return attackers, total
  end)
  if count == 0 then
    return { text = "No enemy can strike there.", color = colours.safe }
  elseif damage >= hp then
    local warning = tafl.text("{} enemies can strike there, for up to {} damage. That could kill!", count, damage)
    return { text = warning, color = colours.warning }
  end
  return { text = tafl.text("{} enemies can strike there, for up to {} damage.", count, damage) }
end

return danger
