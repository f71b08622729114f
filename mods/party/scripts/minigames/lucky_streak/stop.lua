local contest = require("contest")
local goes = require("minigames.lucky_streak.goes")

---Whether a bot that watches its rivals has had enough.
---@param play party.Contest
---@param seat integer
---@return boolean
local function is_content(play, seat)
  local own, has_won, is_last = play.scores[seat], true, true
  for _, rival in ipairs(play.seats) do
    if rival ~= seat then
      local is_beaten = own > play.scores[rival]
      has_won = has_won and is_beaten and goes.is_over(play, rival, seat)
      is_last = is_last and not is_beaten
    end
  end
  return has_won or own >= play.game.bot_stops_at and not is_last
end

---@type tafl.Action
return {
  run = function(ctx)
    goes.finish(contest.latest(), ctx.seat)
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
