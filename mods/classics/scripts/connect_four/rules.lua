local rules = tafl.data.classics.rules.connect_four

return {
  ---@param ctx tafl.Context
  setup = function(ctx)
    ctx.world:add_board({ width = rules.width, height = rules.height, terrain = rules.empty })
  end,
}
