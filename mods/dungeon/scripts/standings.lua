---Who is ahead, by the shortest walk that is left.
local heroes = require("heroes")
local lists = require("tafl.lists")
local maze = require("maze")

local standings = {}

---The walk that is left to the actor's nearest rival.
---@param ctx tafl.Context
---@return number
function standings.best_rival_steps(ctx)
  local least = math.huge
  for _, rival in ipairs(heroes.all(ctx, ctx.actor)) do
    least = math.min(least, maze.steps_left(ctx.board, rival.cell))
  end
  return least
end

---Whether a hero is nearer the chamber than every other.
---@param ctx tafl.Context
---@param hero tafl.Entity
---@return boolean
function standings.leads(ctx, hero)
  return maze.steps_left(ctx.board, hero.cell) < standings.best_rival_steps(ctx:with({ actor = hero }))
end

---1 for the nearest to the chamber. Heroes that are level share a place.
---@param ctx tafl.Context
---@param hero tafl.Entity
---@return integer
function standings.place(ctx, hero)
  local steps = maze.steps_left(ctx.board, hero.cell)
  return 1 + #lists.filter(heroes.all(ctx, hero), function(rival)
    return maze.steps_left(ctx.board, rival.cell) < steps
  end)
end

return standings
