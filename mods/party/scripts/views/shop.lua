---The items on offer: as prices for the panel, and as cards with what each would do.
local chase = require("chase")
local items = require("items")
local lists = require("tafl.lists")
local players = require("players")
local star = require("star")
local party = tafl.data.party

local shop = {}

local GOLD, RED = "#ffd24a", "#ff7b72"

---@param chance number
---@return integer
local function percent(chance)
  return math.floor(100 * chance + 0.5)
end

---Whether this game has items at all. A variant may leave their action out.
---@param ctx tafl.Context
---@return boolean
function shop.is_open(ctx)
  return lists.index_of(ctx.game.actions, tafl.find("party.actions.use_item")) ~= nil
end

---What each item costs the viewer.
---@param ctx tafl.Context
---@return table[]
function shop.price_chips(ctx)
  return lists.map(items.all(), function(item)
    local price = ctx.actor and items.price(ctx.actor, item) or item.price
    return { chip = price > 0 and tostring(price) or "Free", icon = item }
  end)
end

---@param ctx tafl.Context With the item as `row`.
---@return table|false|nil
local function outlook(ctx)
  local pawn, item = ctx.actor, ctx.row
  if not (item.script.forecast and star.cell()) then
    return nil
  elseif pawn.coins - items.price(pawn, item) < star.price(pawn) then
    return { text = "Leaves too few coins for the star", color = RED }
  end
  local before, after = chase.chance(chase.steps(ctx, pawn)), item.script.forecast(ctx)
  if before == 0 and after == 0 then
    return { text = "The star stays out of reach" }
  end
  return { text = tafl.text("Chance of the star: {}% → {}%", percent(before), percent(after)), color = GOLD }
end

---@param ctx tafl.Context
---@return table[]
function shop.cards(ctx)
  return lists.map(items.all(), function(item)
    local price, refusal = items.price(ctx.actor, item), items.refusal(ctx, item)
    local warning = not refusal and item.script.warning and item.script.warning(ctx:with({ row = item }))
    return {
      card = item.title,
      subtitle = price > 0 and players.count(price, "coins") or "Your gift: free",
      icon = item,
      color = item.color,
      dim = refusal and true or false,
      action = party.actions.use_item,
      targets = { item },
      { text = tafl.describe(item), style = "faint" },
      refusal and { text = refusal } or outlook(ctx:with({ row = item })),
      warning and { text = warning, color = RED },
    }
  end)
end

---The gifts that a pawn holds, as one chip, since a player's card has no room for more.
---@param pawn tafl.Entity
---@return table?
function shop.gift_chip(pawn)
  local count, kinds = 0, {}
  for _, item in ipairs(items.all()) do
    local held = items.held(pawn, item)
    count, kinds[#kinds + 1] = count + held, held > 0 and item or nil
  end
  return kinds[1] and { chip = tostring(count), icon = kinds[2] and "gift-fill" or kinds[1] }
end

return shop
