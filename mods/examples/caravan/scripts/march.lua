local effects = require("tafl.effects")
local hands = require("hands")

---@type tafl.Action
return {
  targets = function(ctx)
    local road = assert(ctx.board:path(ctx.actor.cell, tafl.data.caravan.places.city))
    return table.move(road, 1, hands.total(ctx, "miles"), 1, {}), "Your hand has no miles"
  end,
  run = function(ctx)
    local path, place = assert(ctx.board:path(ctx.actor.cell, ctx.target)), ctx.board:terrain(ctx.target)
    ctx.show.text(place.draw > 0 and "{} marches {} miles, to an oasis" or "{} marches {} miles", ctx.actor, #path)
    effects.walk(ctx, ctx.actor, path)
    hands.end_turn(ctx, place.draw)
  end,
}
