---Choices that a minigame's players make one after another, and show all at once.
local contest = require("contest")

local secrets = {}

local READING_SECONDS, SCORING_SECONDS = 1.4, 0.9
local GAIN = "#6ee7a0"

---Asks every player. A step left pending after this call reads the answers with `secrets.reveal`.
---@param ctx tafl.Context
---@param action tafl.Row Its `run` is `secrets.keep`.
---@param prompt string
function secrets.ask(ctx, action, prompt)
  tafl.vars.choices, tafl.vars.choosing = {}, action
  contest.latest().says = {}
  for _, seat in ipairs(contest.latest().seats) do
    ctx.world:ask({ seat = seat, actions = { action }, prompt = prompt })
  end
end

---@param ctx tafl.Context
function secrets.keep(ctx)
  tafl.vars.choices[ctx.seat] = ctx.target
  ctx.world:set_readers(tafl.vars.choices, ctx.seat, ctx.seat)
  contest.latest().says[ctx.seat] = tafl.data.party.cards.back
  ctx.show.sound("card")
  ctx.show.text("{} has chosen", ctx.actor)
end

---Tells everyone what was chosen.
---@param ctx tafl.Context
---@return table<integer, any> choices By seat.
function secrets.reveal(ctx)
  local play, choices = contest.latest(), tafl.vars.choices
  for _, seat in ipairs(play.seats) do
    local choice = choices[seat]
    ctx.world:set_readers(choices, seat, nil)
    play.says[seat] = choice
    ctx.show.text("{} chose {}", ctx.world:actor(seat), choice)
  end
  play.revealed = choices
  contest.pause(ctx, READING_SECONDS)
  return choices
end

---Scores what the revealed choices have earned, while they can still be seen.
---@param ctx tafl.Context
---@param earned table<integer, integer> Points by seat.
function secrets.award(ctx, earned)
  local play = contest.latest()
  for seat, points in pairs(earned) do
    contest.score(seat, points)
    if play.stage then
      ctx.show.float(play.stage[seat].bubble, tafl.text("+{}", points), GAIN)
    end
  end
  if next(earned) then
    ctx.show.sound("coin")
    contest.pause(ctx, SCORING_SECONDS)
  end
end

---A minigame's `redeal`: guesses every choice that is not known. One that is still to be made replaces its guess.
---@param ctx tafl.Context
---@param play party.Contest
function secrets.redeal(ctx, play)
  local choices, options = tafl.vars.choices, tafl.vars.choosing.effect.targets(ctx)
  for _, seat in ipairs(play.seats) do
    choices[seat] = choices[seat] or ctx.dice:pick(options)
  end
end

return secrets
