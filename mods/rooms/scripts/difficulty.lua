---A room's parameters: a number for each row of the `difficulty` table.
local difficulty = {}

---@alias rooms.Parameters table<tafl.Row, number>

local parameter_value = tafl.query("parameter_value")

-- 50 × 1.15 comes out just short of 57.5, and must still round up.
local ROUNDING_SLACK = 1e-9

---@param parameter tafl.Row
---@param value number
---@return number
local function clamp(parameter, value)
  return math.max(parameter.min, math.min(parameter.max, value))
end

---A parameter whose row was added during the run starts from its base.
---@param parameters rooms.Parameters
---@param parameter tafl.Row
---@return number
local function exact(parameters, parameter)
  return parameters[parameter] or clamp(parameter, parameter.base)
end

---The parameters of a room behind an exit. With an empty parent, the base ones.
---@param parent rooms.Parameters
---@param is_harder boolean
---@return rooms.Parameters
function difficulty.inherit(parent, is_harder)
  local parameters = {}
  for _, parameter in ipairs(tafl.rows(tafl.data.rooms.difficulty)) do
    local value = exact(parent, parameter)
    parameters[parameter] = is_harder and clamp(parameter, value * parameter.coefficient) or value
  end
  return parameters
end

---A parameter as it is used in a room, with its template's emphasis.
---@param room rooms.Room
---@param parameter tafl.Row
---@return number
function difficulty.value(room, parameter)
  local emphasis = room.depth < parameter.first_depth and 0 or room.template.emphasis[parameter.id] or 1
  local value = exact(room.parameters, parameter) * emphasis
  local asked = parameter_value:ask(value, { room = room, parameter = parameter })
  return parameter.rounded and math.floor(asked + 0.5 + ROUNDING_SLACK) or asked
end

---One number for a room: how many times harder than its base each parameter is, on average. The start room's is 1.
---@param room rooms.Room
---@return number
function difficulty.rating(room)
  local total, count = 0, 0
  for _, parameter in ipairs(tafl.rows(tafl.data.rooms.difficulty)) do
    local base, value = exact({}, parameter), exact(room.parameters, parameter)
    if base > 0 and value > 0 then
      total, count = total + (parameter.harder == "higher" and value / base or base / value), count + 1
    end
  end
  return count > 0 and total / count or 1
end

return difficulty
