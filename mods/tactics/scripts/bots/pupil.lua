---Plays either side of the tutorial: the one action that a lesson allows, and afterwards the side's usual way.
local bots = require("tafl.bots")
local captain = require("bots.captain")
local garrison = require("bots.garrison")
local lists = require("tafl.lists")
local units = require("units")

---@param ctx tafl.Context
---@return tafl.Row action
---@return any ...
return function(ctx)
  local allowed = lists.filter(ctx.world:actions(), function(action)
    return ctx.world:targets(action)
  end)
  if ctx.seat == units.ENEMY then
    local move = { garrison(ctx) }
    if lists.index_of(allowed, move[1]) then
      return table.unpack(move)
    end
  elseif #allowed > 1 then
    return captain(ctx)
  end
  return allowed[1], table.unpack(assert(bots.any_targets(ctx, allowed[1])))
end
