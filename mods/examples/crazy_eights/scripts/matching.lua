-- Which card goes on which.
local piles = require("piles")

local matching = {}

---Why a card does not go on the top card, or nil if it does.
---@param card tafl.Entity|tafl.Row
---@return string?
function matching.refusal(card)
  local suit, rank = tafl.vars.suit, piles.top().rank
  if card.rank.wild or card.suit == suit or card.rank == rank then
    return nil
  end
  return tafl.text("Needs {} or another {}", suit, rank)
end

-- Forbidding a card, rather than leaving it out of the targets, tells the player why.
tafl.modify("allowed_target", function(ctx)
  local reason = ctx.row == tafl.data.core.actions.play and matching.refusal(ctx.target)
  if reason then
    ctx:forbid(reason)
  end
end)

return matching
