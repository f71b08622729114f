---Stars for sale in bundles.
local lists = require("tafl.lists")

local market = {}

local bundle_price = tafl.query("bundle_price")

---@param pawn tafl.Entity
---@param bundle tafl.Row
---@return integer
function market.price(pawn, bundle)
  return math.max(0, math.floor((bundle_price:ask(bundle.price, { entity = pawn, bundle = bundle }))))
end

---@param pawn tafl.Entity
---@param budget integer
---@return tafl.Row[]
function market.within(pawn, budget)
  return lists.filter(tafl.data.party.market, function(bundle)
    return market.price(pawn, bundle) <= budget
  end)
end

tafl.on("turn_start", function(ctx)
  ctx.actor.purchases = 0
end)

return market
