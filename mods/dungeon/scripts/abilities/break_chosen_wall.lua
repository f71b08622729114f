local effects = require("tafl.effects")
local lists = require("tafl.lists")
local maze = require("maze")
local resources = require("resources")
local routes = require("routes")
local data = tafl.data.dungeon
local rules = data.rules.standard

---@param board tafl.Board
---@param cell tafl.Cell
---@return tafl.Cell[]
local function inner_walls_beside(board, cell)
  return lists.filter(board:neighbours(cell), function(wall)
    if board:is_open(wall) then
      return false
    end
    local x, y = board:xy(wall)
    return x > 0 and y > 0 and x < board.width - 1 and y < board.height - 1
  end)
end

---The wall beside a cell that saves the most steps, and how many.
---@param board tafl.Board
---@param cell tafl.Cell
---@return tafl.Cell? wall
---@return number saving
local function best_wall(board, cell)
  local wall, steps = lists.least(inner_walls_beside(board, cell), function(wall)
    return (select(2, maze.nearest(board, board:neighbours(wall, true))))
  end)
  -- One step into the gap, and one out of it.
  return wall, steps and maze.steps_left(board, cell) - steps - 2 or 0
end

---@type tafl.Action
return {
  targets = function(ctx)
    return inner_walls_beside(ctx.board, ctx.actor.cell), "No wall beside you can be broken"
  end,
  run = function(ctx)
    local wall, rubble = ctx.target, rules.cracked_ground or data.terrain.floor
    if effects.break_wall(ctx, wall, rubble) then
      ctx.show.text("A wall crumbles")
      ctx.record("walls_broken", 1, { cell = wall })
      if ctx.dice:chance(rubble.trap_chance or 0) then
        ctx.world:spawn(data.objects.trap, wall, { hidden = true })
      end
    end
  end,
  -- Bots keep their mana if a better wall comes before they could pay again.
  hint = function(ctx)
    local wall, saving = best_wall(ctx.board, ctx.actor.cell)
    if saving < rules.trap_steps or saving <= 0 then
      return false
    end
    local horizon = routes.steps_to_gain(2 * resources.mana_cost(ctx.actor, ctx.row) - ctx.actor.mana)
    for steps, cell in ipairs(routes.plan(ctx)) do
      if steps <= horizon and select(2, best_wall(ctx.board, cell)) > saving then
        return false
      end
    end
    return wall
  end,
}
