local put_down = require("in_a_row")
local rules = tafl.data.classics.rules.connect_four

---Where a disc that is dropped at the top of a column comes to rest.
---@param ctx tafl.Context
---@return tafl.Cell
local function landing(ctx)
  return ctx.board:slide(ctx.target, 0, 1)
end

---@type tafl.Action
return {
  targets = function(ctx)
    return ctx.board:find(rules.empty, 0, 0, nil, 0)
  end,
  run = function(ctx)
    local cell = landing(ctx)
    tafl.vars.latest = cell
    put_down(ctx, rules, cell)
  end,
}
