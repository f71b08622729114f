---@param ctx tafl.Context
---@return integer? rounds
return function(ctx)
  local is_race = not ctx.game.teaches
  return is_race and ctx.world.winners[1] == ctx.seat and ctx.world.round or nil
end
