---The state holds the `lots` in their order of sale, the `number` of the one on sale, and the `tickets` by seat.
local contest = require("contest")
local lists = require("tafl.lists")
local secrets = require("secrets")

local READING_SECONDS, LAST_LOT_SECONDS = 1.4, 0.9

---@param ctx tafl.Context
---@param play party.Contest
---@param bids table<integer, integer> By seat.
local function sell(ctx, play, bids)
  local state, highest, earned = play.state, 1, {}
  local lot = state.lots[state.number]
  for seat, bid in pairs(bids) do
    highest = math.max(highest, bid)
    state.tickets[seat], play.says[seat] = state.tickets[seat] - bid, tostring(bid)
  end
  contest.pause(ctx, READING_SECONDS)
  for _, seat in ipairs(play.seats) do
    if bids[seat] == highest then
      earned[seat], play.says[seat] = lot.points, lot
      ctx.show.text("Sold to {} for {}: {}", ctx.world:actor(seat), highest, lot)
    end
  end
  secrets.award(ctx, earned)
end

local open_bids = tafl.step("open_bids", function(ctx)
  local bids = {}
  for seat, answer in pairs(ctx.answers) do
    bids[seat] = answer.target
  end
  sell(ctx, contest.latest(), bids)
end)

local offer_lot = tafl.step("offer_lot", function(ctx)
  local play = contest.latest()
  local state = play.state
  state.number, play.says = ctx.data, {}
  if state.number < #state.lots then
    local lot = state.lots[state.number]
    local prompt = tafl.text("On sale: {}, worth {}. How many tickets do you bid?", lot, lot.points)
    local actions = { tafl.data.party.actions.bid }
    ctx.world:ask_all({ seats = play.seats, actions = actions, prompt = prompt, step = open_bids })
  else
    local bids = {}
    for _, seat in ipairs(play.seats) do
      bids[seat] = state.tickets[seat]
    end
    contest.pause(ctx, LAST_LOT_SECONDS)
    sell(ctx, play, bids)
  end
end, { public = true })

---@type party.Minigame
return {
  start = function(ctx, play)
    local tickets = {}
    for _, seat in ipairs(play.seats) do
      tickets[seat] = ctx.row.tickets
    end
    play.state = { lots = ctx.dice:shuffled(ctx.row.lots), number = 1, tickets = tickets }
    for number = 1, #ctx.row.lots do
      ctx.world:later(offer_lot, number)
    end
  end,
  notice = function(_, play)
    local on_sale = play.state.number
    local chips = lists.map(play.state.lots, function(lot, number)
      local words = tafl.text(number == on_sale and "On sale: {}, worth {}" or "Later: {}, worth {}", lot, lot.points)
      return number >= on_sale and { chip = words, icon = lot, color = number == on_sale and "#ffd24a" } or nil
    end)
    return { line = chips }
  end,
  score_card = function(_, play, seat)
    return { chip = tafl.text("{} tickets", play.state.tickets[seat]), icon = "ticket" }
  end,
}
