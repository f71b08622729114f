local contest = require("contest")
local actions = tafl.data.party.actions

---@class party.LuckyStreak: party.Minigame
local streak = {}

---@param ctx tafl.Context
---@param seat integer
---@param rolled integer How often the seat has rolled so far.
function streak.ask(ctx, seat, rolled)
  local prompt = tafl.text("{} of {} rolls used: roll, or stop?", rolled, contest.latest().game.rolls)
  ctx.world:ask({ seat = seat, actions = { actions.press_luck, actions.stop }, prompt = prompt, data = rolled })
end

function streak.start(ctx, play)
  for _, seat in ipairs(play.seats) do
    streak.ask(ctx, seat, 0)
  end
end

return streak
