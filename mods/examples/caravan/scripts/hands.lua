local lists = require("tafl.lists")

local rules = tafl.data.caravan.rules.standard

local hands = {}

---What the hand of `ctx.seat` adds up to in one column.
---@param ctx tafl.Context
---@param column "coins"|"miles"
---@return integer
function hands.total(ctx, column)
  local cards, total = ctx.world:pile("hand", ctx.seat):cards(), 0
  for _, card in ipairs(cards) do
    local times = card.leads and #lists.filter(cards, function(other) return other:has_tag(card.leads) end) or 1
    total = total + card[column] * times
  end
  return total
end

---Cards that draw do so at once: nobody would decline, so it is not worth a click.
---@param world tafl.World
---@param seat integer
---@param count integer
function hands.draw(world, seat, count)
  for _, card in ipairs(world:pile("hand", seat):draw(world:pile("deck", seat), count)) do
    hands.draw(world, seat, card.draw)
  end
end

---@param ctx tafl.Context
---@param extra_cards? integer
function hands.end_turn(ctx, extra_cards)
  ctx.world:pile("discard", ctx.seat):put(ctx.world:pile("hand", ctx.seat):cards())
  hands.draw(ctx.world, ctx.seat, rules.hand_size + (extra_cards or 0))
  ctx.actor.repacked = false
  ctx.world:pass_turn()
end

return hands
