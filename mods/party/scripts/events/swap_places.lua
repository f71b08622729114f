local effects = require("tafl.effects")
local players = require("players")

---@param ctx tafl.Context
return function(ctx)
  local pawn, rival = ctx.actor, ctx.dice:pick(players.pawns(ctx, ctx.actor))
  if effects.swap(ctx, pawn, rival) then
    pawn.backwards, rival.backwards = rival.backwards, pawn.backwards
    ctx.show.text("{} and {} change places", pawn, rival)
  end
end
