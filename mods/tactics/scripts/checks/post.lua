local boards = require("tafl.boards")
local deployment = require("deployment")

---@param post tafl.Row
---@return string? problem
---@return string? column
return function(post)
  local line, place = boards.read(post.map.board)[post.y + 1], ("(%d,%d)"):format(post.x, post.y)
  local symbol = line and line[post.x + 1]
  if not symbol then
    return place .. " is off the map", line and "x" or "y"
  end
  local terrain = boards.legend(tafl.rows(tafl.data.tactics.terrain))[symbol]
  if terrain and (terrain.solid or not terrain.cost[post.class.movement.id]) then
    return ("a %s cannot stand on the %s at %s"):format(post.class.id, terrain.id, place), "x"
  end
  for _, other in ipairs(deployment.posts(post.map)) do
    if other ~= post and other.x == post.x and other.y == post.y then
      return ("`%s` also starts at %s"):format(other.id, place), "x"
    end
  end
end
