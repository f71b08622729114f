local lists = require("tafl.lists")
local piles = require("piles")

local cards = tafl.data.crazy_eights.cards

-- Starts a match with this top card and these hands, by id. Every other card is in the draw pile.
return function(t, top, hands)
  t:start({ players = #hands })
  local vars, placed = tafl.vars, { [top] = true }
  vars.discards, vars.suit = { cards[top] }, cards[top].suit
  for seat, ids in ipairs(hands) do
    piles.set_hand(seat, lists.map(ids, function(id)
      placed[id] = true
      return cards[id]
    end))
  end
  vars.draw_pile = lists.filter(tafl.rows(cards), function(card) return not placed[card.id] end)
end
