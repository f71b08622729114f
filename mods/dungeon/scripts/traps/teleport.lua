local effects = require("tafl.effects")
local lists = require("tafl.lists")
local maze = require("maze")

---With an `amount`, the floor whose walk to the chamber differs by no more than that. Without one, the victim's zone.
---@param ctx tafl.Context
---@return tafl.Cell[]
local function landings(ctx)
  local board, here, slack = ctx.board, ctx.actor.cell, ctx.row.amount
  if not slack then
    local zone = maze.zone_of(board, here)
    return zone and zone.cells or {}
  end
  local steps = maze.steps_left(board, here)
  return lists.filter(board:find(tafl.data.dungeon.terrain.floor), function(cell)
    return math.abs(maze.steps_left(board, cell) - steps) <= slack
  end)
end

---@param ctx tafl.Context
return function(ctx)
  local there = ctx.dice:pick(lists.filter(landings(ctx), function(cell)
    return cell ~= ctx.actor.cell
  end))
  if there then
    effects.teleport(ctx, ctx.actor, there)
  else
    ctx.show.text("There is nowhere else to land")
  end
end
