---What the checks of battles and of reinforcements share. Each function returns what is wrong, or nil.
local boards = require("tafl.boards")

local ground = {}

---@return table<string, tafl.Row>
local function legend()
  return boards.legend(tafl.rows(tafl.data.tactics.terrain))
end

---@param board string
---@return fun(place: { x: integer, y: integer }): tafl.Row?
local function terrain_of(board)
  local lines, by_symbol = boards.read(board), legend()
  return function(place)
    local symbol = (lines[place.y + 1] or {})[place.x + 1]
    return symbol and by_symbol[symbol]
  end
end

---@param board string
---@return string?
function ground.check_symbols(board)
  local by_symbol = legend()
  for _, line in ipairs(boards.read(board)) do
    for _, symbol in ipairs(line) do
      if not by_symbol[symbol] then
        return ("no terrain has the symbol `%s`"):format(symbol)
      end
    end
  end
end

---@param board string
---@param posts table[]
---@return string?
function ground.check_posts(board, posts)
  local terrain_at, taken = terrain_of(board), {}
  for _, post in ipairs(posts) do
    local class, terrain, place = post.class, terrain_at(post), ("(%d,%d)"):format(post.x, post.y)
    if not terrain then
      return ("the %s at %s is off the map"):format(class.id, place)
    elseif terrain.solid or not terrain.cost[class.movement.id] then
      return ("the %s cannot stand on the %s at %s"):format(class.id, terrain.id, place)
    elseif taken[place] then
      return ("the %s and the %s both start at %s"):format(taken[place].id, class.id, place)
    end
    taken[place] = class
  end
end

---@param board string
---@param sites { x: integer, y: integer }[]
---@return string?
function ground.check_sites(board, sites)
  local terrain_at = terrain_of(board)
  for _, site in ipairs(sites) do
    local terrain = terrain_at(site)
    if not terrain or terrain.solid or not next(terrain.cost) then
      return ("nobody can stand on the site at (%d,%d)"):format(site.x, site.y)
    end
  end
end

return ground
