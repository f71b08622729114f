local contest = require("contest")
local streak = require("minigames.lucky_streak.game")

local BUST_SECONDS = 0.8

---@param ctx tafl.Context
return function(ctx)
  local play, rolled = contest.latest(), ctx.data + 1
  local face = ctx.dice:roll(play.game.sides)
  ctx.show.dice(face)
  if face == play.game.bust then
    play.scores[ctx.seat] = 0
    ctx.show.text("{} rolls a {} and goes bust", ctx.actor, face)
    ctx.show.sound("trap")
    ctx.show.banner("Bust!")
    ctx.show.pause(BUST_SECONDS)
    return
  end
  contest.score(ctx.seat, face)
  ctx.show.text("{} rolls a {}, which makes {}", ctx.actor, face, play.scores[ctx.seat])
  if rolled < play.game.rolls then
    streak.ask(ctx, ctx.seat, rolled)
  end
end
