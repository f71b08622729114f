---The check of a row of `maps`, by what its objective needs.
local check_with_king = require("checks.map")
local ground = require("checks.ground")
local lists = require("tafl.lists")

---@param map tafl.Row
---@return string? problem
---@return string? column
local function check_without_king(map)
  local problem = ground.check_symbols(map.board)
  if problem then
    return problem, "board"
  elseif not lists.find(map.deployment, function(post) return post.side == "player" end) then
    return "a battle needs a player unit", "deployment"
  end
  return ground.check_posts(map.board, map.deployment), "deployment"
end

---@param map tafl.Row
---@return string? problem
---@return string? column
return function(map)
  local problem, column = (map.objective.needs_king and check_with_king or check_without_king)(map)
  if problem then
    return problem, column
  elseif map.objective.needs_sites and #map.sites == 0 then
    return ("the objective `%s` needs at least one site"):format(map.objective.id), "sites"
  end
  return ground.check_sites(map.board, map.sites), "sites"
end
