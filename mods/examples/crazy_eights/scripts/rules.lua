local lists = require("tafl.lists")
local piles = require("piles")
local turns = require("tafl.turns")

local data = tafl.data.crazy_eights

tafl.on("round_end", function(ctx)
  if ctx.world.round >= data.rules.standard.last_round then
    local winners = turns.leaders(ctx, function(seat) return -tafl.vars.hand_sizes[seat] end)
    ctx.world:finish({ winners = winners, reason = "The smallest hand after the last round" })
  end
end)

---@type tafl.Rules
return {
  setup = function(ctx)
    local vars = tafl.vars
    -- The first card is a plain one, since nobody has played it to have its effect.
    local first = ctx.dice:pick(lists.filter(tafl.rows(data.cards), function(card) return not card.rank.effect end))
    vars.discards, vars.suit = { first }, first.suit
    vars.hands, vars.hand_sizes = {}, {}
    for seat = 1, ctx.world.seat_count do
      vars.hand_sizes[seat] = data.rules.standard.hand_size
      ctx.world:set_readers(vars.hands, seat, seat)
    end
    ctx.world:set_readers(vars, "draw_pile", {})
    piles.deal_unseen(ctx)
  end,

  -- `mcts` searches a copy of the match without the rivals' hands and the draw pile. This guesses them.
  redeal = function(ctx)
    piles.deal_unseen(ctx, ctx.seat)
  end,
}
