local put_down = require("in_a_row")
local rules = tafl.data.classics.rules.connect_four

---@type tafl.Action
return {
  targets = function(ctx)
    return ctx.board:find(rules.empty, 0, 0, nil, 0)
  end,
  run = function(ctx)
    local landing = ctx.board:slide(ctx.target, 0, 1)
    tafl.vars.latest = landing
    put_down(ctx, rules, landing)
  end,
}
