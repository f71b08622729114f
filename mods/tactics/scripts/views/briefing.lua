---The briefing, above the board during the first phase.
local chronicle = require("chronicle")

tafl.view("notice", function(ctx)
  local battle, wear = ctx.options.battle, chronicle.wear(ctx)
  return battle and battle.briefing and ctx.world.turn == 1 and {
    card = battle,
    icon = battle,
    color = battle.color,
    subtitle = tafl.describe(battle.objective),
    { text = battle.briefing },
    wear > 0 and { text = tafl.text("Your last attack has cost the enemy {}% of its health.", wear), style = "faint" },
  }
end)
