local deck = require("deck")

---@param ctx tafl.Context
return function(ctx)
  deck.draw(ctx, ctx.actor)
end
