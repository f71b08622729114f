local chronicle = require("chronicle")

---@param ctx tafl.Context
---@return integer?
return function(ctx)
  local battle = ctx.options.battle
  local is_last_of_many = battle and not battle.sequel and ctx.options.carry and ctx.options.carry.is_whole
  return is_last_of_many and ctx.world.winners[1] == ctx.seat and #chronicle.mourned(ctx) + #chronicle.losses() or nil
end
