local eat = require("eat")

---Two ways to write nearly all that one move may, so that a search has a choice.
---@type tafl.Action
return {
  targets = function()
    return { "boards", "cells" }
  end,
  run = function(ctx)
    eat.cues(ctx)
    if ctx.target == "boards" then
      eat.journal_of_boards(ctx, 35)
    else
      eat.journal_of_cells(ctx, 4)
    end
    ctx.world:pass_turn()
  end,
}
