local discs = require("othello.discs")

---@type tafl.Action
return {
  refuse = function(ctx)
    return discs.can_place(ctx.board, ctx.seat) and "You may pass only when you cannot place a disc" or nil
  end,
  run = function(ctx)
    ctx.show.banner("{} passes", ctx.world:player(ctx.seat).name)
    ctx.world:pass_turn()
  end,
}
