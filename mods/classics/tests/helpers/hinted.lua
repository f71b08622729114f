---Makes one of the game's actions stand in for an add-on's. Its hint names the cell in `tafl.vars.hinted`, if any.
---@type tafl.Action
return {
  targets = function(ctx)
    return ctx.board:cells()
  end,
  hint = function()
    return tafl.vars.hinted
  end,
  run = function() end,
}
