---@param ctx tafl.Context
return function(ctx)
  local actions = { tafl.data.party.actions.rob }
  ctx.world:ask({ seat = ctx.seat, actions = actions, prompt = "Choose a rival to rob", data = ctx.row })
end
