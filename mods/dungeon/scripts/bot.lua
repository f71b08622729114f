local bots = require("tafl.bots")
local maze = require("maze")
local actions = tafl.data.dungeon.actions

---Walks while it has energy, then uses its ability if the ability's `hint` agrees, then ends its turn.
---@param ctx tafl.Context
---@return tafl.Row action
---@return tafl.Pick? ...
return function(ctx)
  local hero = ctx.actor
  local steps = ctx.world:targets(actions.step)
  local cell = steps and maze.nearest(ctx.board, steps)
  if cell then
    return actions.step, cell
  end
  -- Once a turn at most, or an ability that costs nothing would be used for ever.
  local targets = hero.ability_turn ~= ctx.world.turn and bots.consider(ctx, hero.ability)
  if targets then
    return hero.ability, table.unpack(targets)
  end
  return actions.end_turn
end
