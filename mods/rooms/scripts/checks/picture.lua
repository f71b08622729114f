local plans = require("plans")
local ways = require("ways")

---@param template tafl.Row
---@return rooms.Map
local function map_of(template)
  local map = { ground = {}, width = template.width, jump = plans.jump(template) }
  for y = 0, template.height - 1 do
    for x = 0, template.width - 1 do
      map.ground[ways.place(map, x, y)] = "floor"
    end
  end
  for _, feature in ipairs(plans.features(template)) do
    local terrain = feature.terrain
    map.ground[ways.place(map, feature.x, feature.y)] = terrain.fall and "gap" or not terrain.solid and "floor" or nil
  end
  for _, exit in ipairs(template.exits) do
    map.ground[ways.place(map, exit.x, exit.y)] = "door"
  end
  return map
end

---Every exit must be within reach, and so must all the floor, or a hovering runner could be stranded on it.
---@param template tafl.Row
---@return string? problem
return function(template)
  for _, feature in ipairs(plans.features(template)) do
    if not feature.terrain then
      return ("no terrain has the symbol `%s`, at (%d,%d)"):format(feature.symbol, feature.x, feature.y)
    end
  end
  local map = map_of(template)
  local entrance = ways.place(map, 0, template.height // 2)
  if map.ground[entrance] ~= "floor" then
    return ("the entrance at (0,%d) is not floor"):format(template.height // 2)
  end
  local costs = ways.costs(map, entrance)
  for _, exit in ipairs(template.exits) do
    if not costs[ways.place(map, exit.x, exit.y)] then
      return ("no steps and jumps lead to the exit at (%d,%d)"):format(exit.x, exit.y)
    end
  end
  for y = 0, template.height - 1 do
    for x = 0, template.width - 1 do
      local place = ways.place(map, x, y)
      if map.ground[place] == "floor" and not costs[place] then
        return ("no steps and jumps lead to the floor at (%d,%d)"):format(x, y)
      end
    end
  end
end
