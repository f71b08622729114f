local contest = require("contest")
local lists = require("tafl.lists")

---Whether a bot that watches its rivals has had enough.
---@param play party.Contest
---@param seat integer
---@return boolean
local function is_content(play, seat)
  local own, position, beaten = play.scores[seat], lists.index_of(play.seats, seat), 0
  for earlier = 1, position - 1 do
    beaten = beaten + (own > play.scores[play.seats[earlier]] and 1 or 0)
  end
  local has_won = beaten == #play.seats - 1
  local has_nothing_to_lose = position > 1 and beaten == 0
  return has_won or own >= play.game.bot_stops_at and not has_nothing_to_lose
end

---@type tafl.Action
return {
  run = function(ctx)
    ctx.show.text("{} stops at {}", ctx.actor, contest.latest().scores[ctx.seat])
  end,
  hint = function(ctx)
    local play = contest.latest()
    if play.game.bot_watches_rivals then
      return is_content(play, ctx.seat)
    end
    return play.scores[ctx.seat] >= play.game.bot_stops_at
  end,
}
