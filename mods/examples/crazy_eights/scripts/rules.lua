local lists = require("tafl.lists")
local piles = require("piles")
local turns = require("tafl.turns")

local rules = tafl.data.crazy_eights.rules.standard

tafl.on("round_end", function(ctx)
  turns.finish_at_limit(ctx, rules.last_round, function(seat)
    return -#piles.hand(seat)
  end, { reason = "The smallest hand after the last round" })
end)

---@type tafl.Rules
return {
  setup = function(ctx)
    local vars = tafl.vars
    piles.lay_out(ctx)
    -- The first card is a plain one, since nobody has played it to have its effect.
    vars.discards:put(lists.find(vars.deck:cards(), function(card) return not card.rank.effect end))
    vars.suit = piles.top().suit
    vars.deck:deal(vars.hands, rules.hand_size)
    for _, hand in ipairs(vars.hands) do
      piles.sort(hand)
    end
  end,
}
