local gaps = require("rooms.gaps")

---The way to the runner round walls and gaps, if it is no longer than the hunter sees.
---@param ctx tafl.Context
---@param hunter tafl.Entity
---@return tafl.Cell[]
local function trail(ctx, hunter)
  local board, prey = ctx.board, ctx.world:actor(1).cell
  if board:span(hunter.cell, prey) > hunter.sight then
    return {}
  end
  local path = board:path(hunter.cell, prey, function(cell)
    return board:span(hunter.cell, cell) <= hunter.sight and gaps.is_firm(board, cell) and 1
  end)
  return path and #path <= hunter.sight and path or {}
end

---@type rooms.Behaviour
return {
  step = function(ctx)
    return trail(ctx, ctx.actor)[1]
  end,
  marks = function(ctx, hunter)
    return { cells = trail(ctx, hunter), shape = "dot", color = hunter.color }
  end,
}
