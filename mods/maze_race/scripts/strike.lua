local aim = require("aim")
local effects = require("tafl.effects")

---Deals the hero's damage to one rival.
---@type tafl.Action
return {
  targets = aim.rivals,
  hint = aim.leading_rival,
  run = function(ctx)
    ctx.show.flash(ctx.target.cell, ctx.row)
    effects.damage(ctx, ctx.target, ctx.actor.damage)
  end,
}
