local deployment = require("deployment")

---@param map tafl.Row
---@return string? problem
return function(map)
  local has_player, has_king = false, false
  for _, post in ipairs(deployment.posts(map)) do
    has_player = has_player or post.side == "player"
    has_king = has_king or post.side == "enemy" and post.class.is_king
  end
  if not (has_player and has_king) then
    return "a battle needs a player unit and an enemy king in `deployment`"
  end
end
