local fortunes = require("fortunes")
local lists = require("tafl.lists")

local rules = tafl.data.auction.rules.standard

---@param ctx tafl.Context
---@return tafl.Items
local function bidders(ctx)
  return lists.map(tafl.vars.coins, function(coins, seat)
    local player, bid = ctx.world:player(seat), tafl.vars.bids[seat]
    return {
      card = player.name,
      subtitle = tafl.text(bid and "{} coins, last bid {}" or "{} coins", coins, bid or 0),
      icon = seat == ctx.world.seat and "gavel-fill" or "user",
      color = player.color,
      { stat = "Fortune", value = fortunes.total(ctx.world, seat) },
    }
  end)
end

tafl.view("summary", bidders)

tafl.view("panel", function(ctx)
  return { { bar = "Sale", value = ctx.world.turn, max = rules.sales }, bidders(ctx) }
end)

tafl.view("overlay", function(ctx)
  local worths = ctx.seat and lists.map(ctx.world:pile("block"):cards(), function(lot)
    return { entity = lot, text = tafl.text("{} to you", fortunes.gain(ctx, lot)) }
  end)
  return { worths, lists.map(ctx.world:pile("preview"):cards(), function(lot) return { entity = lot, dim = true } end) }
end)
