-- The piles. They are kept in `tafl.vars`, so that the functions here need no context to find them.
local lists = require("tafl.lists")
local turns = require("tafl.turns")

local piles = {}

-- data.lua makes the cards suit by suit, which is also the order of a hand.
local ORDER = {}
for place, row in ipairs(tafl.rows(tafl.data.crazy_eights.cards)) do
  ORDER[row] = place
end

---Makes the piles, with every card in the deck.
---@param ctx tafl.Context
function piles.lay_out(ctx)
  local world, vars = ctx.world, tafl.vars
  vars.deck, vars.discards = world:add_pile("eights_deck"), world:add_pile("eights_discards")
  vars.hands = lists.map(turns.seats(ctx), function(seat) return world:add_pile("eights_hand", seat) end)
  vars.deck:fill(tafl.data.crazy_eights.cards)
  vars.deck:shuffle()
end

---@param seat integer
---@return tafl.Pile
function piles.hand(seat)
  return tafl.vars.hands[seat]
end

---@return tafl.Row
function piles.top()
  return tafl.vars.discards:top().row
end

---@return integer
function piles.left_to_draw()
  return #tafl.vars.deck
end

---@param hand tafl.Pile
function piles.sort(hand)
  local cards = hand:cards()
  table.sort(cards, function(a, b) return ORDER[a.row] < ORDER[b.row] end)
  hand:put(cards)
end

---A card of this row from `pile`, or else a new one there. A card stands for itself.
---@param pile tafl.Pile
---@param card tafl.Entity|tafl.Row
---@return tafl.Entity
function piles.find(pile, card)
  if not ORDER[card] then
    return card --[[@as tafl.Entity]]
  end
  local row = card --[[@as tafl.Row]]
  return lists.find(pile:cards(), function(own) return own.row == row end) or pile:add(row)[1]
end

---Returns a seat's cards to the bottom of the deck, and gives it these.
---@param seat integer
---@param cards (tafl.Entity|tafl.Row)[]
function piles.set_hand(seat, cards)
  local deck, hand = tafl.vars.deck, piles.hand(seat)
  deck:put(hand:cards(), 1)
  for _, card in ipairs(cards) do
    hand:put(piles.find(deck, card))
  end
  piles.sort(hand)
end

---Shuffles every hand but that of `keeper` into the deck, and deals each as many cards as it had.
---@param ctx tafl.Context
---@param keeper? integer
function piles.deal_unseen(ctx, keeper)
  local deck, hands = tafl.vars.deck, lists.map(turns.seats(ctx, keeper), piles.hand)
  local sizes = lists.map(hands, function(hand) return #hand end)
  for _, hand in ipairs(hands) do
    deck:put(hand:cards())
  end
  deck:shuffle()
  for index, hand in ipairs(hands) do
    hand:draw(deck, sizes[index])
    piles.sort(hand)
  end
end

---@param seat integer
---@param card tafl.Entity|tafl.Row
function piles.discard(seat, card)
  tafl.vars.discards:put(piles.find(piles.hand(seat), card))
  tafl.vars.suit = card.suit
end

---Gives a seat `count` cards, or as many as there are.
---@param ctx tafl.Context
---@param seat integer
---@param count integer
function piles.draw(ctx, seat, count)
  local hand, name, left = piles.hand(seat), ctx.world:player(seat).name, piles.left_to_draw()
  local drawn = hand:draw(tafl.vars.deck, count)
  if #drawn > left then
    ctx.show.text("The played cards are shuffled into the draw pile")
  end
  for _, card in ipairs(drawn) do
    ctx.show.to(seat).text("{} draws the {}", name, card.row)
    ctx.show.to(turns.seats(ctx, seat)).text("{} draws a card", name)
  end
  if #drawn < count then
    ctx.show.text("Nothing is left for {} to draw", name)
  end
  piles.sort(hand)
end

return piles
