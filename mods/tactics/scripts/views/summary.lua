---The end screen.
local cards = require("views.cards")
local lists = require("tafl.lists")
local metrics = require("metrics")
local units = require("units")

tafl.view("summary", function(ctx)
  local lost = lists.map(tafl.vars.fallen, function(unit)
    return unit.owner == units.PLAYER and { chip = unit.name, icon = unit.class } or nil
  end)
  return {
    {
      line = {
        { stat = "Rounds", value = ctx.world.round },
        { stat = "Enemies defeated", value = #tafl.vars.fallen - #lost },
      },
    },
    lost[1] and { card = "Fallen", icon = "skull", { line = lost } },
    lists.map(units.of(ctx, units.PLAYER), function(unit)
      local tally = metrics.tally(unit)
      return cards.heading(ctx, unit, {
        line = { { stat = "Damage dealt", value = tally.dealt }, { stat = "Kills", value = tally.kills } },
      })
    end),
  }
end)
