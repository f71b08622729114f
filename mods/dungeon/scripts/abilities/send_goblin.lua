local ground = require("ground")
local resources = require("resources")
local routes = require("routes")
local traps = require("traps")

---@param ctx tafl.Context
---@return tafl.Cell[]
local function goblin_way(ctx)
  return ctx.target and ctx.board:path(ctx.actor.cell, ctx.target) or {}
end

---@type tafl.Action
return {
  targets = function(ctx)
    local cells = ctx.board:reach(ctx.actor.cell, ctx.row.amount)
    table.remove(cells, 1)
    return cells, "There are walls on every side"
  end,
  preview = goblin_way,
  -- The cues are the same with traps or without, so they give nothing away.
  run = function(ctx)
    local way = goblin_way(ctx)
    local energy = ctx.row.sweep_energy * ground.count_gambles(ctx.board, way)
    traps.clear(ctx, way)
    ground.check(way)
    ctx.show.flash(way, tafl.data.dungeon.flashes.goblin)
    ctx.show.text("A goblin sweeps the way for {} and leaves without a word", ctx.actor)
    if energy > 0 then
      resources.change(ctx, "energy", energy)
    end
  end,
  hint = function(ctx)
    local way = routes.way_to_check(ctx)
    return way and way[math.min(#way, ctx.row.amount)]
  end,
}
