local chase = require("chase")
local effects = require("tafl.effects")
local lists = require("tafl.lists")
local players = require("players")

---@type party.Item
return {
  refuse = function(ctx)
    local on_the_way = lists.find(players.pawns(ctx, ctx.actor), function(rival)
      return chase.steps(ctx, rival)
    end)
    return not on_the_way and "No rival is on the way to the star"
  end,
  use = function(ctx)
    local pawn, rival = ctx.actor, chase.nearest_rival(ctx, ctx.actor)
    if rival and effects.swap(ctx, pawn, rival) then
      pawn.backwards, rival.backwards = rival.backwards, pawn.backwards
      ctx.show.text("{} and {} change places", pawn, rival)
    end
  end,
  forecast = function(ctx)
    local _, steps = chase.nearest_rival(ctx, ctx.actor)
    return chase.chance(steps)
  end,
}
