local contest = require("contest")
local secrets = require("secrets")
local tallies = require("tafl.tallies")

local score_heat = tafl.step("score_heat", function(ctx)
  local picks, takers, earned = secrets.reveal(ctx), {}, {}
  for _, pick in pairs(picks) do
    tallies.add(takers, pick)
  end
  for seat, pick in pairs(picks) do
    if takers[pick] == 1 then
      earned[seat] = tonumber(pick)
    end
  end
  secrets.award(ctx, earned)
end)

local run_heat = tafl.step("run_heat", function(ctx)
  local prompt = tafl.text("Heat {} of {}: pick a number in secret", ctx.data, contest.latest().game.heats)
  secrets.ask(ctx, tafl.data.party.actions.pick_number, prompt)
  ctx.world:later(score_heat)
end)

---@type party.Minigame
return {
  start = function(ctx)
    for heat = 1, ctx.row.heats do
      ctx.world:later(run_heat, heat)
    end
  end,
  redeal = secrets.redeal,
}
