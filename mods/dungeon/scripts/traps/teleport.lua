local effects = require("tafl.effects")
local lists = require("tafl.lists")
local maze = require("maze")

---@param ctx tafl.Context
return function(ctx)
  local here = ctx.actor.cell
  local zone = maze.zone_of(ctx.board, here)
  local there = zone and ctx.dice:pick(lists.filter(zone.cells, function(cell)
    return cell ~= here
  end))
  if there then
    effects.teleport(ctx, ctx.actor, there)
  else
    ctx.show.text("There is nowhere else to land")
  end
end
