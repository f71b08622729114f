local hands = require("hands")

local rules = tafl.data.caravan.rules.standard

---@type tafl.Action
return {
  targets = function(ctx)
    return { pick = "set", of = ctx.world:pile("hand", ctx.seat):cards(), max = rules.camp_limit }
  end,
  run = function(ctx)
    ctx.show.text("{} camps", ctx.actor)
    for _, card in ipairs(ctx.target) do
      ctx.show.text("Left behind: {}", card)
      card:remove()
    end
    hands.end_turn(ctx)
  end,
}
