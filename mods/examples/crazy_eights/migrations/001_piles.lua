-- In version 1.0 the hands, the discards and the draw pile were lists of rows.
local piles = require("piles")

---@param ctx tafl.Context
return function(ctx)
  local vars = tafl.vars
  local hands, discards, draw_pile = vars.hands, vars.discards, vars.draw_pile
  ctx.world:set_readers(vars, "draw_pile", nil)
  vars.draw_pile, vars.hand_sizes = nil, nil
  -- All come out of one shuffled deck, or else a search would know which of them lie where.
  piles.lay_out(ctx)
  for _, row in ipairs(discards) do
    vars.discards:put(piles.find(vars.deck, row))
  end
  for seat, rows in ipairs(hands) do
    piles.set_hand(seat, rows)
  end
  for place, row in ipairs(draw_pile) do
    vars.deck:put(piles.find(vars.deck, row), place)
  end
end
