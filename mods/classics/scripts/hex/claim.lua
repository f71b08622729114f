local edges = require("hex.edges")
local rules = tafl.data.classics.rules.hex

---@type tafl.Action
return {
  targets = function(ctx)
    return ctx.board:find(rules.empty)
  end,
  -- A full board always holds a winning chain, so there is no draw.
  run = function(ctx)
    local board, cell = ctx.board, ctx.target
    board:set_terrain(cell, rules.pieces[ctx.seat])
    local goals = edges(board, ctx.seat)
    if board:joins(cell, goals[1], goals[2]) then
      local chain = board:region(cell)
      tafl.vars.latest = chain
      ctx.show.flash(chain, "magic")
      ctx.world:finish({ winners = ctx.seat, reason = rules.goals[ctx.seat].name })
    else
      tafl.vars.latest = cell
      ctx.world:pass_turn()
    end
  end,
}
