local effects = require("tafl.effects")
local lists = require("tafl.lists")
local quick_aim = require("quick_aim")

---@param ctx tafl.Context
---@return tafl.Cell[]
local function route(ctx)
  return ctx.board:path(ctx.actor.cell, ctx.target) or {}
end

---@type tafl.Action
return {
  targets = function(ctx)
    local world = ctx.world
    local free = lists.filter(ctx.board:reach(ctx.actor.cell, ctx.actor.speed), function(cell)
      return not world:at(cell, "hero")
    end)
    return free, "Every cell in reach is taken"
  end,
  preview = route,
  shortcut = quick_aim.shortcut,
  run = function(ctx)
    effects.walk(ctx, ctx.actor, route(ctx))
    if ctx.world.seat_count == 1 then
      ctx.world:pass_turn()
    end
  end,
}
