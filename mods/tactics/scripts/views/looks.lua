---How a unit is drawn. The sides differ in figure as well as in colour.
local units = require("units")

local looks = {}

---@param unit tafl.Entity
---@return tafl.Row|tafl.Entity|string icon
function looks.of(unit)
  if unit.owner ~= units.ENEMY then
    return unit
  elseif not unit.image then
    return unit.icon and unit.icon:gsub("%-fill$", "") .. "-fill" or unit
  end
  -- Matching by image lets a class that inherits its figure inherit the enemy's too.
  for _, look in ipairs(tafl.rows(tafl.data.tactics.enemy_looks)) do
    if look.class.image == unit.image then
      return look
    end
  end
  return unit
end

return looks
