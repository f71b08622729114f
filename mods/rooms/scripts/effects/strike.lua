---Hits for the damage that the room gave this trap or enemy.
---@param ctx tafl.Context
---@return number damage
return function(ctx)
  return ctx.actor.damage
end
