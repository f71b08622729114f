local ground = require("ground")
local routes = require("routes")
local traps = require("traps")

---@param ctx tafl.Context
---@return tafl.Cell[]
local function cells_in_reach(ctx)
  return (ctx.board:reach(ctx.actor.cell, ctx.row.amount))
end

---@type tafl.Action
return {
  preview = cells_in_reach,
  run = function(ctx)
    local cells = cells_in_reach(ctx)
    local found = traps.find(ctx, cells)
    for _, trap in ipairs(found) do
      trap:reveal()
    end
    ground.check(cells)
    ctx.show.flash(cells, ctx.row)
    ctx.show.text("{} senses {} traps", ctx.actor, #found)
    ctx.record("traps_revealed", #found)
  end,
  hint = function(ctx)
    return routes.way_to_check(ctx) ~= nil
  end,
}
