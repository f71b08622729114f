local lists = require("tafl.lists")
local piles = require("piles")

local cards = tafl.data.crazy_eights.cards

-- Starts a match with this top card and these hands, by id, and returns every card by its id. The rest are in the deck.
return function(t, top, hands)
  t:start({ players = #hands })
  local deck, by_id = tafl.vars.deck, {}
  for _, card in ipairs(t.world:entities({ row = cards })) do
    deck:put(card)
    by_id[card.row.id] = card
  end
  piles.discard(1, by_id[top])
  for seat, ids in ipairs(hands) do
    piles.set_hand(seat, lists.map(ids, function(id) return by_id[id] end))
  end
  return by_id
end
