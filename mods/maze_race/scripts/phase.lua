local effects = require("tafl.effects")
local lists = require("tafl.lists")
local race = require("race")

local DIRECTIONS = { { 0, -1 }, { -1, 0 }, { 1, 0 }, { 0, 1 } }

---The free floor behind each wall that the hero stands next to. A longer `range` crosses thicker walls.
---@param ctx tafl.Context
---@return tafl.Cell[]
local function landings(ctx)
  local board, from = ctx.board, ctx.actor.cell
  return lists.map(DIRECTIONS, function(direction)
    local dx, dy = direction[1], direction[2]
    local wall = board:offset(from, dx, dy)
    if not wall or board:is_open(wall) then
      return nil
    end
    local cell = board:offset(board:slide(wall, dx, dy), dx, dy)
    local is_free = board:is_open(cell) and not ctx.world:at(cell, "hero")
    return is_free and board:span(from, cell) <= (ctx.row.range or math.huge) and cell or nil
  end)
end

---@type tafl.Action
return {
  targets = function(ctx)
    return landings(ctx), "No wall beside you has a free cell behind it"
  end,
  hint = function(ctx)
    return race.best_progress(ctx, landings(ctx))
  end,
  run = function(ctx)
    effects.teleport(ctx, ctx.actor, ctx.target)
  end,
}
