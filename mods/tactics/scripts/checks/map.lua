local boards = require("tafl.boards")

---@param posts table[]
---@param lines string[][]
---@param legend table<string, tafl.Row>
---@return string? problem
local function check_posts(posts, lines, legend)
  local taken, has_player, has_king = {}, false, false
  for _, post in ipairs(posts) do
    local class, place = post.class, ("(%d,%d)"):format(post.x, post.y)
    local symbol = (lines[post.y + 1] or {})[post.x + 1]
    local terrain = symbol and legend[symbol]
    if not terrain then
      return ("the %s at %s is off the map"):format(class.id, place)
    elseif terrain.solid or not terrain.cost[class.movement.id] then
      return ("the %s cannot stand on the %s at %s"):format(class.id, terrain.id, place)
    elseif taken[place] then
      return ("the %s and the %s both start at %s"):format(taken[place].id, class.id, place)
    end
    taken[place] = class
    has_player = has_player or post.side == "player"
    has_king = has_king or post.side == "enemy" and class.is_king
  end
  if not (has_player and has_king) then
    return "a battle needs a player unit and an enemy king"
  end
end

---@param map tafl.Row
---@return string? problem
---@return string? column
return function(map)
  local lines, legend = boards.read(map.board), boards.legend(tafl.rows(tafl.data.tactics.terrain))
  for _, line in ipairs(lines) do
    for _, symbol in ipairs(line) do
      if not legend[symbol] then
        return ("no terrain has the symbol `%s`"):format(symbol), "board"
      end
    end
  end
  return check_posts(map.deployment, lines, legend), "deployment"
end
