---Which weather a round has. It follows from the rows alone, so there is no state to keep.
local weathers = tafl.data.weather_tactics.weathers

---One weather for each round of the cycle. An edit to a row reloads the scripts, which builds this anew.
---@type tafl.Row[]
local cycle = {}
for _, weather in ipairs(weathers) do
  for _ = 1, weather.rounds do
    cycle[#cycle + 1] = weather
  end
end

local calendar = {}

---@param round integer
---@return tafl.Row
function calendar.weather_in(round)
  return cycle[(round - 1) % #cycle + 1]
end

return calendar
