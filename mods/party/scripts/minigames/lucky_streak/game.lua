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

local offer_roll = tafl.step("offer_roll", function(ctx)
  if not contest.latest().state.out[ctx.data.seat] then
    streak.ask(ctx, ctx.data.seat, ctx.data.rolled)
  end
end, { public = true })

function streak.start(ctx, play)
  if not ctx.row.in_turns then
    for _, seat in ipairs(play.seats) do
      streak.ask(ctx, seat, 0)
    end
    return
  end
  play.state.out = {}
  for rolled = 0, ctx.row.rolls - 1 do
    for _, seat in ipairs(play.seats) do
      ctx.world:later(offer_roll, { seat = seat, rolled = rolled })
    end
  end
end

function streak.score_card(_, play, seat)
  return play.state.out and { chip = play.state.out[seat] and "Done rolling" or "Still rolling" }
end

return streak
