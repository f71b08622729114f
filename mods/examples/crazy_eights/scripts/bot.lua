local bots = require("tafl.bots")
local lists = require("tafl.lists")
local piles = require("piles")

local actions = tafl.data.core.actions

---@param ctx tafl.Context
---@param suit tafl.Row
---@return integer
local function length_of(ctx, suit)
  local hand = piles.hand(ctx.seat):cards()
  return #lists.filter(hand, function(card) return card.suit == suit and not card.rank.wild end)
end

---@param ctx tafl.Context
return function(ctx)
  local cards = ctx.world:targets(actions.play)
  if cards then
    return actions.play, (lists.least(cards, function(card)
      return card.rank.wild and 0 or -length_of(ctx, card.suit)
    end))
  end
  local suits = ctx.world:targets(actions.name_suit)
  if suits then
    return actions.name_suit, (lists.least(suits, function(suit) return -length_of(ctx, suit) end))
  end
  -- What is left is drawing, or an add-on's action.
  for _, action in ipairs(ctx.world:actions()) do
    local targets = bots.consider(ctx, action)
    if targets then
      return action, table.unpack(targets)
    end
  end
end
