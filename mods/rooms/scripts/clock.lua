---The run's time, in ticks.
local clock = {}

---The tick that is being played or, between moves, the last one played. The first is 1.
---@return integer
function clock.now()
  return tafl.vars.tick
end

---@return integer ticks In a second.
function clock.rate()
  return tafl.data.core.games.rooms.tick_rate
end

---@param ticks integer
---@return string time Such as "1:05".
function clock.format(ticks)
  local seconds = ticks // clock.rate()
  return ("%d:%02d"):format(seconds // 60, seconds % 60)
end

return clock
