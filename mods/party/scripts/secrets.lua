---Choices that a minigame's players make one after another, and show all at once.
local contest = require("contest")

local secrets = {}

---Asks every player. A step left pending after this call reads the answers with `secrets.reveal`.
---@param ctx tafl.Context
---@param action tafl.Row Its `run` is `secrets.keep`.
---@param prompt string
function secrets.ask(ctx, action, prompt)
  tafl.vars.choices = {}
  for _, seat in ipairs(contest.latest().seats) do
    ctx.world:ask({ seat = seat, actions = { action }, prompt = prompt })
  end
end

---@param ctx tafl.Context
function secrets.keep(ctx)
  tafl.vars.choices[ctx.seat] = ctx.target
  ctx.world:conceal(tafl.vars.choices, ctx.seat, ctx.seat)
  ctx.show.text("{} has chosen", ctx.actor)
end

---Tells everyone what was chosen.
---@param ctx tafl.Context
---@return table<integer, any> choices By seat.
function secrets.reveal(ctx)
  local choices, words = tafl.vars.choices, {}
  for index, seat in ipairs(contest.latest().seats) do
    local choice = choices[seat]
    ctx.world:conceal(choices, seat, nil)
    words[index] = type(choice) == "string" and choice or choice.name
    ctx.show.text("{} chose {}", ctx.world:actor(seat), choice)
  end
  ctx.show.banner("{}", table.concat(words, "  ·  "))
  return choices
end

return secrets
