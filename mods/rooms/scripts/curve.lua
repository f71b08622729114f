---A parameter in a run that takes every harder door.
local difficulty = require("difficulty")

---@param parameter tafl.Row
---@return tafl.Curve
return function(parameter)
  local values, unlimited = {}, {}
  local parameters, free = difficulty.inherit({}, false), parameter.base
  for level = 0, math.min(99, tafl.data.rooms.rules.standard.rooms_to_finish) do
    values[level + 1], unlimited[level + 1] = parameters[parameter], free
    parameters, free = difficulty.inherit(parameters, true), free * parameter.coefficient
  end
  return { axis = "Level", first = 0, values = values, unlimited = unlimited }
end
