local check_picture = require("checks.picture")

---@param row tafl.Row
---@return string? problem
---@return string? column
return function(row)
  local area = row.spawn_area
  if area and (area.right >= row.width or area.bottom >= row.height) then
    return ("the spawn area reaches outside the %d by %d room"):format(row.width, row.height), "spawn_area"
  elseif area and (area.left > area.right or area.top > area.bottom) then
    return "the spawn area has no cells", "spawn_area"
  elseif #row.exits == 0 and row.kind ~= "finish" then
    return "only a finish room may have no exit", "exits"
  end
  local taken = { [row.height // 2 * row.width] = "the entrance" }
  for _, exit in ipairs(row.exits) do
    local index = exit.y * row.width + exit.x
    if exit.x >= row.width or exit.y >= row.height then
      return ("the exit at (%d,%d) is outside the %d by %d room"):format(exit.x, exit.y, row.width, row.height), "exits"
    elseif taken[index] then
      return ("the exit at (%d,%d) lies on %s"):format(exit.x, exit.y, taken[index]), "exits"
    end
    taken[index] = "another exit"
  end
  if row.picture then
    return check_picture(row), "picture"
  end
end
