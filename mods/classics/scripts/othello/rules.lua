local rules = tafl.data.classics.rules.othello

tafl.view("panel", function(ctx)
  local counts = {}
  for seat, piece in ipairs(rules.pieces) do
    counts[seat] = { stat = ctx.world:player(seat).name, value = ctx.board:count(piece) }
  end
  return { card = "Discs", counts }
end)

return {
  ---@param ctx tafl.Context
  setup = function(ctx)
    local board = ctx.world:add_board({ width = rules.width, height = rules.height, terrain = rules.empty })
    local x, y = rules.width // 2, rules.height // 2
    board:set({ board:cell(x, y - 1), board:cell(x - 1, y) }, rules.pieces[1])
    board:set({ board:cell(x - 1, y - 1), board:cell(x, y) }, rules.pieces[2])
  end,
}
