---The items on offer: as buttons for the panel, and as cards with what each would do.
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

---@param ctx tafl.Context
---@return table[]
function shop.buttons(ctx)
  local is_choosing = ctx.actor and ctx.world:targets(party.actions.use_item)
  return lists.map(items.all(), function(item)
    local price = ctx.actor and items.price(ctx.actor, item) or item.price
    return {
      button = price > 0 and tafl.text("{} · {}", item, price) or tafl.text("{} · free", item),
      icon = item,
      dim = not (is_choosing and lists.index_of(is_choosing, item)),
      -- It opens the cards, so that nobody pays for an item before reading what it does.
      action = party.actions.use_item,
    }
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
  return { text = tafl.text("Chance of the star: {}% → {}%", percent(before), percent(after)), color = GOLD }
end

---@param ctx tafl.Context
---@return table[]
function shop.cards(ctx)
  return lists.map(items.all(), function(item)
    local price, refusal = items.price(ctx.actor, item), items.refusal(ctx, item)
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
    }
  end)
end

---The gifts that a pawn holds.
---@param pawn tafl.Entity
---@return table[]
function shop.gift_chips(pawn)
  return lists.map(items.all(), function(item)
    local count = items.held(pawn, item)
    return count > 0 and { chip = tostring(count), icon = item } or nil
  end)
end

return shop
