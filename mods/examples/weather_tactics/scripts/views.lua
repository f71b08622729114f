---The weather above the board, on the unit card and in the forecast.
local calendar = require("calendar")

---@param weather tafl.Row
---@param words tafl.Words
---@return tafl.Chip
local function chip(weather, words)
  return { chip = words, icon = weather, color = weather.color }
end

tafl.view("notice", function(ctx)
  local weather, coming = calendar.weather_in(ctx.world.round), calendar.weather_in(ctx.world.round + 1)
  return {
    line = {
      chip(weather, weather),
      { text = tafl.describe(weather) },
      coming ~= weather and chip(coming, tafl.text("Next round: {}", coming)),
    },
  }
end)

tafl.view("tactics.unit_card", function(ctx)
  local weather = calendar.weather_in(ctx.world.round)
  return { line = { chip(weather, weather), { text = tafl.describe(weather), style = "faint" } } }
end)

-- The forecast lists the weather's part in each number by itself. This names the weather even where it has none.
tafl.view("tactics.forecast", function(ctx)
  local weather = calendar.weather_in(ctx.world.round)
  return ctx.entity == ctx.actor and chip(weather, weather)
end)
