---The game's rules, with handlers such as an add-on has. A test file cannot register those itself.
local rules = require("rules")

-- Each cancels what `tafl.vars.cancelled` names: a way to move, "tile" or "sale".
tafl.before("move", function(ctx)
  ctx.cancelled = tafl.vars.cancelled == ctx.how
end)
tafl.before("party.tile_effect", function(ctx)
  ctx.cancelled = tafl.vars.cancelled == "tile"
end)
tafl.before("party.star_bought", function(ctx)
  ctx.cancelled = tafl.vars.cancelled == "sale"
end)

tafl.on("party.star_bought", function(ctx)
  if tafl.vars.buyer_goes_to then
    ctx.entity:place(tafl.vars.buyer_goes_to)
  end
end)

return rules
