---The check of a battle against a king.
local ground = require("checks.ground")

---@param posts table[]
---@return string? problem
local function check_sides(posts)
  local has_player, has_king = false, false
  for _, post in ipairs(posts) do
    has_player = has_player or post.side == "player"
    has_king = has_king or post.side == "enemy" and post.class.is_king
  end
  if not (has_player and has_king) then
    return "a battle needs a player unit and an enemy king"
  end
end

---@param map tafl.Row
---@return string? problem
---@return string? column
return function(map)
  local problem = ground.check_symbols(map.board)
  if problem then
    return problem, "board"
  end
  return ground.check_posts(map.board, map.deployment) or check_sides(map.deployment), "deployment"
end
