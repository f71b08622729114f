local fortunes = require("fortunes")

local actions, rules = tafl.data.core.actions, tafl.data.auction.rules.standard

---@param ctx tafl.Context
return function(ctx)
  local lots = ctx.world:pile("block"):cards()
  table.sort(lots, function(first, second) return fortunes.gain(ctx, first) > fortunes.gain(ctx, second) end)
  if ctx.world:targets(actions.take) then
    return actions.take, lots[1]
  end
  -- It counts on a middling lot. The dice keep a rival from bidding just under it every time.
  local bid = math.floor(fortunes.gain(ctx, lots[#lots // 2 + 1]) * rules.bot_share) + ctx.dice:between(0, 2)
  return actions.bid, math.min(bid, tafl.vars.coins[ctx.seat])
end
