local effects = require("tafl.effects")

local BONUS = 1

local function force(attacker)
  local total = 0
  for _ = 1, attacker.power do
    total = total + 1
  end
  return total + BONUS
end

return {
  targets = function(ctx)
    local rival = ctx.world:actor(3 - ctx.seat)
    return { rival }
  end,
  run = function(ctx)
    local amount = force(ctx.actor)
    local dealt = effects.damage(ctx, ctx.target, amount)
    tafl.vars.blows = (tafl.vars.blows or 0) + (dealt > 0 and 1 or 0)
    if ctx.target.hp <= 0 then
      ctx.world:finish({ winners = { ctx.seat } })
    end
    ctx.world:pass_turn()
  end,
}
