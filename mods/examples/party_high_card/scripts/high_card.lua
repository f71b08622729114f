local contest = require("party.contest")
local lists = require("tafl.lists")
local actions = tafl.data.party.actions

local READING_SECONDS = 0.9

local show_cards = tafl.step("show_cards", function(ctx)
  local play = contest.latest()
  for _, seat in ipairs(play.seats) do
    contest.score(seat, play.state.hands[seat])
    ctx.show.text("{} shows {}", ctx.world:actor(seat), play.state.hands[seat])
    play.says[seat] = tostring(play.state.hands[seat])
    contest.pause(ctx, READING_SECONDS, seat)
  end
end)

---@param ctx tafl.Context
---@return integer[]
local function shuffled_pack(ctx)
  local values = {}
  for value = 1, ctx.row.highest do
    values[value] = value
  end
  return ctx.dice:shuffled(values)
end

return {
  ---@param ctx tafl.Context
  ---@param play table The contest.
  start = function(ctx, play)
    play.state = { pack = shuffled_pack(ctx), hands = {} }
    ctx.world:set_readers(play.state, "pack", {})
    for _, seat in ipairs(play.seats) do
      play.state.hands[seat] = table.remove(play.state.pack)
      ctx.world:set_readers(play.state.hands, seat, seat)
      local answers = { actions.keep_card, actions.exchange_card }
      ctx.world:ask({ seat = seat, actions = answers, prompt = "Keep your card, or exchange it?" })
    end
    ctx.world:later(show_cards)
  end,
  ---@param ctx tafl.Context
  ---@param play table The contest.
  redeal = function(ctx, play)
    local hands = play.state.hands
    play.state.pack = lists.filter(shuffled_pack(ctx), function(value)
      return value ~= hands[ctx.seat]
    end)
    for _, seat in ipairs(play.seats) do
      hands[seat] = hands[seat] or table.remove(play.state.pack)
    end
  end,
  ---@param ctx tafl.Context
  ---@param play table The contest.
  panel = function(ctx, play)
    local card = ctx.seat and play.state.hands[ctx.seat]
    return card and { stat = "Your card", value = card }
  end,
}
