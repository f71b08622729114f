local put_down = require("in_a_row")
local rules = tafl.data.classics.rules.tic_tac_toe

---@type tafl.Action
return {
  targets = function(ctx)
    return ctx.board:find(rules.empty)
  end,
  run = function(ctx)
    put_down(ctx, rules, ctx.target)
  end,
}
