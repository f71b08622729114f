---What the weather does. Ranges, routes, forecasts and bots all ask these queries, so they follow by themselves.
local calendar = require("calendar")

tafl.on("round_start", function(ctx)
  local round = ctx.world.round
  local weather = calendar.weather_in(round)
  if round > 1 and weather ~= calendar.weather_in(round - 1) then
    ctx.show.banner("The weather turns: {}", weather)
    ctx.show.text("{}. {}", weather, tafl.describe(weather))
  end
end)

tafl.modify("tactics.step_cost", function(ctx)
  local weather = calendar.weather_in(ctx.world.round)
  ctx:add(weather.terrain_cost[ctx.terrain.id] or 0, weather.title)
  ctx:add(weather.movement_cost[ctx.entity.movement.id] or 0, weather.title)
end)

tafl.modify("tactics.hit_chance", function(ctx)
  local weather = calendar.weather_in(ctx.world.round)
  ctx:add(weather.hit, weather.title)
end)
