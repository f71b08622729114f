local effects = require("tafl.effects")
local lists = require("tafl.lists")
local maze = require("maze")
local FLOOR = tafl.data.dungeon.terrain.floor

---Drops the victim on the nearest floor that is `amount` steps further from the chamber, or else as far back as it can.
---@param ctx tafl.Context
return function(ctx)
  local board, here = ctx.board, ctx.actor.cell
  local wanted = maze.steps_left(board, here) + ctx.row.amount
  local longest_span = board.width + board.height
  local there = lists.least(board:square(here, ctx.row.amount), function(cell)
    local steps = board:terrain(cell) == FLOOR and maze.steps_left(board, cell)
    return steps and steps <= wanted and (wanted - steps) * longest_span + board:span(here, cell) or nil
  end)
  effects.teleport(ctx, ctx.actor, there or here)
end
