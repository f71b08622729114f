local contest = require("contest")
local game = require("minigames.pairs.game")
local lists = require("tafl.lists")
local recall = require("minigames.pairs.recall")

local LOOKING_SECONDS = 0.7

---@param ctx tafl.Context
---@param play party.Contest
---@param first tafl.Cell
---@param second tafl.Cell
local function judge(ctx, play, first, second)
  local state, seat = play.state, ctx.seat
  state.attempts = state.attempts + 1
  if state.faces[first] == state.faces[second] then
    contest.score(seat, play.game.points)
    state.unmatched = lists.filter(state.unmatched, function(cell)
      return cell ~= first and cell ~= second
    end)
    ctx.show.flash({ first, second }, "party_coins")
    ctx.show.text("{} finds a pair: {}", ctx.actor, state.faces[first])
  else
    state.missed = { first, second }
    seat = play.seats[lists.index_of(play.seats, seat) % #play.seats + 1]
    ctx.show.text("{} turns over {} and {}", ctx.actor, state.faces[first], state.faces[second])
  end
  contest.pause(ctx, LOOKING_SECONDS, ctx.seat)
  if #state.unmatched > 0 and state.attempts < play.game.attempts then
    game.ask(ctx, seat, "Turn over a card")
  end
end

---@return tafl.Cell[]
local function flippable()
  local state = contest.latest().state
  local first = state.first
  return lists.filter(state.unmatched, function(cell)
    return cell ~= first
  end)
end

---@type tafl.Action
return {
  targets = flippable,
  run = function(ctx)
    local play, cell = contest.latest(), ctx.target
    local state = play.state
    -- A missed pair stays up until now, so that everyone has had time to look.
    ctx.board:set_terrain(state.missed, tafl.data.party.cards.back)
    state.missed = {}
    ctx.board:set_terrain(cell, state.faces[cell])
    recall.note(play, cell)
    local first = state.first
    if first then
      state.first = nil
      judge(ctx, play, first, cell)
    else
      state.first = cell
      game.ask(ctx, ctx.seat, "Turn over a second card")
    end
  end,
  hint = function(ctx)
    return recall.best_flip(ctx, contest.latest(), flippable())
  end,
}
