local contest = require("contest")
local goes = require("minigames.lucky_streak.goes")
local streak = require("minigames.lucky_streak.game")

local BUST_SECONDS, GLANCE_SECONDS = 0.8, 0.2

---@param ctx tafl.Context
return function(ctx)
  local play, rolled = contest.latest(), ctx.data + 1
  local face = ctx.dice:roll(play.game.sides)
  ctx.show.to(ctx.seat).dice(face)
  if face == play.game.bust then
    play.scores[ctx.seat], play.says[ctx.seat] = 0, "Bust!"
    ctx.show.text("{} rolls a {} and goes bust", ctx.actor, face)
    ctx.show.sound("trap")
    goes.finish(play, ctx.seat)
    contest.pause(ctx, BUST_SECONDS, ctx.seat)
    return
  end
  contest.score(ctx.seat, face)
  play.says[ctx.seat] = tostring(play.scores[ctx.seat])
  ctx.show.text("{} rolls a {}, which makes {}", ctx.actor, face, play.scores[ctx.seat])
  contest.pause(ctx, GLANCE_SECONDS, ctx.seat)
  if rolled >= play.game.rolls then
    goes.finish(play, ctx.seat)
  elseif not play.state.out then
    streak.ask(ctx, ctx.seat, rolled)
  end
end
