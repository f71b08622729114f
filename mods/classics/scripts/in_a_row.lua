---Puts down the seat's piece. A long enough line wins, and a full board is a draw. A piece that falls leaves room.
---@param ctx tafl.Context
---@param rules tafl.Row
---@param cell tafl.Cell
return function(ctx, rules, cell)
  local board = ctx.board
  board:set_terrain(cell, rules.pieces[ctx.seat])
  local line = board:longest_line(cell)
  if #line >= rules.line then
    tafl.vars.latest = line
    ctx.show.flash(line, "magic")
    ctx.world:finish({ winners = ctx.seat, reason = tafl.text("{} in a row", #line) })
  elseif cell == ctx.target and board:count(rules.empty) == 0 then
    ctx.world:finish({ draw = true, reason = "The board is full" })
  else
    ctx.world:pass_turn()
  end
end
