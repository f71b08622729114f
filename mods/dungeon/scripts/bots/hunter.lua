local bots = require("tafl.bots")
local lists = require("tafl.lists")
local routes = require("routes")
local actions = tafl.data.dungeon.actions

-- Remembered so that the bot need only think at forks.
tafl.on("enter", function(ctx)
  tafl.vars_of(ctx.entity).came_from = ctx.how == "walk" and ctx.from or nil
end, { priority = 1 })

---@param ctx tafl.Context
---@param steps tafl.Cell[]
---@return tafl.Cell?
local function choose_step(ctx, steps)
  local behind = #steps == 2 and lists.index_of(steps, tafl.vars_of(ctx.actor).came_from)
  if behind then
    return steps[3 - behind]
  end
  local cell = routes.plan(ctx)[1]
  return lists.index_of(steps, cell) and cell or nil
end

---Asks its ability's `hint` before each step, and walks the way that is best for its class, mana and standing.
---@param ctx tafl.Context
---@return tafl.Row action
---@return tafl.Pick? ...
return function(ctx)
  local hero = ctx.actor
  -- Once a turn at most, or an ability that costs nothing would be used for ever.
  local targets = hero.ability_turn ~= ctx.world.turn and bots.consider(ctx, hero.ability)
  if targets then
    return hero.ability, table.unpack(targets)
  end
  local steps = ctx.world:targets(actions.step)
  local cell = steps and choose_step(ctx, steps)
  if cell then
    return actions.step, cell
  end
  return actions.end_turn
end
