local contest = require("contest")

---@param play party.Contest
---@param own_seat integer
---@return integer
local function most_tickets_of_a_rival(play, own_seat)
  local most = 0
  for seat, tickets in pairs(play.state.tickets) do
    most = seat ~= own_seat and math.max(most, tickets) or most
  end
  return most
end

---@param state table
---@return number share Of the points that are still to be had, those of the lot on sale.
local function share_on_sale(state)
  local total = 0
  for number = state.number, #state.lots do
    total = total + state.lots[number].points
  end
  return state.lots[state.number].points / total
end

---@type tafl.Action
return {
  targets = function(ctx)
    return { pick = "number", max = contest.latest().state.tickets[ctx.seat] }
  end,
  run = function(ctx)
    ctx.show.text("{} bids {} tickets", ctx.actor, ctx.target)
  end,
  hint = function(ctx)
    local play = contest.latest()
    local state, whims = play.state, play.game.bot_whims
    local tickets, unbeatable = state.tickets[ctx.seat], most_tickets_of_a_rival(play, ctx.seat) + 1
    -- With enough to outbid everyone on every lot, it takes no chances.
    if tickets >= unbeatable * (#state.lots - state.number + 1) then
      return unbeatable
    end
    local bid = math.floor(tickets * share_on_sale(state) + 0.5) + ctx.dice:between(-whims, whims)
    return math.max(0, math.min(bid, tickets, unbeatable))
  end,
}
