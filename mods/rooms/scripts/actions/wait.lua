local run = require("run")
local tick = require("tick")

return tick.action(function()
  local room = run.state().room
  room.waits = room.waits + 1
end)
