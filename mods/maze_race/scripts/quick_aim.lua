---A power with `quick_aim` can be aimed by a click on its target, with no need to choose the power first.
local lists = require("tafl.lists")

local quick_aim = {}

---What a click could aim the viewer's power at now. A cell that they can walk to means walking.
---@param ctx tafl.Context
---@return (tafl.Cell|tafl.Entity)[]
function quick_aim.targets(ctx)
  local world, ability = ctx.world, ctx.actor.ability
  local stops = ability.quick_aim and world:targets(tafl.data.maze_race.actions.move)
  local targets = stops and world:targets(ability)
  return lists.filter(type(targets) == "table" and targets or {}, function(target)
    return not lists.index_of(stops, target)
  end)
end

---The one of those that is this cell, or stands on it.
---@param ctx tafl.Context
---@param cell? tafl.Cell
---@return tafl.Cell|tafl.Entity|nil
function quick_aim.target_at(ctx, cell)
  return lists.find(quick_aim.targets(ctx), function(target)
    return target == cell or tafl.is(target, tafl.data.core.entities) and target.cell == cell
  end)
end

---The `shortcut` of moving.
---@param ctx tafl.Context
---@return any[][]?
function quick_aim.shortcut(ctx)
  local target = quick_aim.target_at(ctx, ctx.targets[#ctx.targets])
  return target and { { ctx.actor.ability, target } }
end

return quick_aim
