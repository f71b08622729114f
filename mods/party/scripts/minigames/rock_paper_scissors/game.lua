local contest = require("contest")
local lists = require("tafl.lists")
local secrets = require("secrets")
local tallies = require("tafl.tallies")

local score_throw = tafl.step("score_throw", function(ctx)
  local signs, earned = secrets.reveal(ctx), {}
  for seat, sign in pairs(signs) do
    for _, other in pairs(signs) do
      if lists.index_of(sign.beats, other) then
        tallies.add(earned, seat, contest.latest().game.points)
      end
    end
  end
  secrets.award(ctx, earned)
end)

local throw = tafl.step("throw", function(ctx)
  local play = contest.latest()
  for _, score in pairs(play.scores) do
    if score >= play.game.target then
      return
    end
  end
  local prompt = tafl.text("Throw {} of {}: choose a sign in secret", ctx.data, play.game.throws)
  secrets.ask(ctx, tafl.data.party.actions.throw, prompt)
  ctx.world:later(score_throw)
end)

---@type party.Minigame
return {
  start = function(ctx)
    for number = 1, ctx.row.throws do
      ctx.world:later(throw, number)
    end
  end,
  redeal = secrets.redeal,
}
