-- Where the cards are. A card is a row of `cards`, and these lists in `tafl.vars` hold them:
--   hands[seat]   only that seat reads it
--   draw_pile     nobody reads it
--   discards      public, with the top card last
-- A secret reads as nil in a view or a bot, so `hand_sizes[seat]` is kept in public.
local lists = require("tafl.lists")
local turns = require("tafl.turns")

local deck = tafl.data.crazy_eights.cards

local piles = {}

---@return tafl.Row
function piles.top()
  return tafl.vars.discards[#tafl.vars.discards]
end

---Works from public numbers, so views may ask.
---@return integer
function piles.left_to_draw()
  local count = #deck - #tafl.vars.discards
  for _, size in ipairs(tafl.vars.hand_sizes) do
    count = count - size
  end
  return count
end

---@param seat integer
---@param cards tafl.Row[]
function piles.set_hand(seat, cards)
  tafl.vars.hands[seat] = cards
  tafl.vars.hand_sizes[seat] = #cards
end

---Shuffles the cards that are neither discarded nor in the hand of `keeper` into the other hands and the draw pile.
---@param ctx tafl.Context
---@param keeper? integer
function piles.deal_unseen(ctx, keeper)
  local vars, seen = tafl.vars, {}
  for _, cards in ipairs({ vars.discards, keeper and vars.hands[keeper] }) do
    for _, card in ipairs(cards) do
      seen[card] = true
    end
  end
  local unseen = ctx.dice:shuffled(lists.filter(tafl.rows(deck), function(card) return not seen[card] end))
  for _, seat in ipairs(turns.seats(ctx, keeper)) do
    local hand = {}
    for place = 1, vars.hand_sizes[seat] do
      hand[place] = table.remove(unseen)
    end
    piles.set_hand(seat, hand)
  end
  vars.draw_pile = unseen
end

---@param seat integer
---@param card tafl.Row
function piles.discard(seat, card)
  local vars = tafl.vars
  piles.set_hand(seat, lists.filter(vars.hands[seat], function(held) return held ~= card end))
  table.insert(vars.discards, card)
  vars.suit = card.suit
end

---@param ctx tafl.Context
local function reshuffle(ctx)
  local vars = tafl.vars
  local top = table.remove(vars.discards)
  vars.draw_pile = ctx.dice:shuffled(vars.discards)
  vars.discards = { top }
  ctx.show.text("The played cards are shuffled into the draw pile")
end

---Gives a seat `count` cards, or as many as there are.
---@param ctx tafl.Context
---@param seat integer
---@param count integer
function piles.draw(ctx, seat, count)
  local vars, name = tafl.vars, ctx.world:player(seat).name
  for _ = 1, count do
    if #vars.draw_pile == 0 and #vars.discards > 1 then
      reshuffle(ctx)
    end
    local card = table.remove(vars.draw_pile)
    if not card then
      ctx.show.text("Nothing is left for {} to draw", name)
      return
    end
    table.insert(vars.hands[seat], card)
    vars.hand_sizes[seat] = #vars.hands[seat]
    ctx.show.to(seat).text("{} draws the {}", name, card)
    ctx.show.to(turns.seats(ctx, seat)).text("{} draws a card", name)
  end
end

return piles
