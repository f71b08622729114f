local chase = require("chase")
local effects = require("tafl.effects")

---@type party.Item
return {
  refuse = function(ctx)
    return not chase.nearest_rival(ctx, ctx.actor) and "No rival is on the way to the star"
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
