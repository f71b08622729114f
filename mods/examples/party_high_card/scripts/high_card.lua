local contest = require("party.contest")
local actions = tafl.data.party.actions

local show_cards = tafl.step("show_cards", function(ctx)
  local play = contest.latest()
  for _, seat in ipairs(play.seats) do
    contest.score(seat, play.state.hands[seat])
    ctx.show.text("{} shows {}", ctx.world:actor(seat), play.state.hands[seat])
  end
end)

return {
  ---@param ctx tafl.Context
  ---@param play table The contest.
  start = function(ctx, play)
    local values = {}
    for value = 1, ctx.row.highest do
      values[value] = value
    end
    play.state = { pack = ctx.dice:shuffled(values), hands = {} }
    ctx.world:conceal(play.state, "pack", {})
    for _, seat in ipairs(play.seats) do
      play.state.hands[seat] = table.remove(play.state.pack)
      ctx.world:conceal(play.state.hands, seat, seat)
      local answers = { actions.keep_card, actions.exchange_card }
      ctx.world:ask({ seat = seat, actions = answers, prompt = "Keep your card, or exchange it?" })
    end
    ctx.world:later(show_cards)
  end,
  ---@param ctx tafl.Context
  ---@param play table The contest.
  panel = function(ctx, play)
    local card = play.state.hands[ctx.seat]
    return card and { stat = "Your card", value = card }
  end,
}
