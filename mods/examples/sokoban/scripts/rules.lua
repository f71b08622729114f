local boards = require("tafl.boards")

local data = tafl.data.sokoban

---@type tafl.Rules
return {
  setup = function(ctx)
    -- Playing on keeps the options of the first match, so the carried level comes first.
    local level = ctx.options.carry or ctx.options.level
    local board = boards.draw(ctx, level.board, tafl.rows(data.cells))
    for _, cell in ipairs(board:cells()) do
      local start = board:terrain(cell).start
      if start then
        board:set_terrain(cell, start.ground)
        local piece = ctx.world:spawn(start.piece, cell)
        if start.piece == data.pieces.keeper then
          piece.owner = 1
          ctx.world:set_actor(1, piece)
        end
      end
    end
    assert(#ctx.world:entities({ row = data.pieces.keeper }) == 1, "a level needs exactly one keeper")
    tafl.vars.level, tafl.vars.moves, tafl.vars.pushes = level, 0, 0
  end,
}
