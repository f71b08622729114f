local eat = require("eat")

---Two ways to write nearly all that one move may, so that a search has a choice.
---@type tafl.Action
return {
  targets = function()
    return { "texts", "cells" }
  end,
  run = function(ctx)
    eat.cues(ctx)
    if ctx.target == "texts" then
      eat.journal_of_texts(5500)
    else
      eat.journal_of_cells(ctx, 4)
    end
    ctx.world:pass_turn()
  end,
}
