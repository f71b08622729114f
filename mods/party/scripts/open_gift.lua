local items = require("items")

---@param ctx tafl.Context
return function(ctx)
  local item = ctx.dice:pick(items.all(), "weight")
  if item then
    items.give(ctx, ctx.actor, item)
  end
end
