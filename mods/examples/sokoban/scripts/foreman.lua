local next_push = require("solver")
local warehouse = require("warehouse")

local actions = tafl.data.core.actions

---Searches anew for each move: a bot keeps no state, so it can take over from any position.
---@param ctx tafl.Context
---@return tafl.Row action
---@return tafl.Cell? target
return function(ctx)
  local keeper = ctx.actor.cell
  local push = next_push(ctx.board, { keeper = keeper, crates = warehouse.crates(ctx.world) })
  if not push then
    return actions.give_up
  end
  return actions.move, keeper == push.from and push.crate or push.from
end
