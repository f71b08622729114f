local boards = require("tafl.boards")
local deployment = require("deployment")

---@param map tafl.Row
---@return string? problem
---@return string? column
return function(map)
  local legend = boards.legend(tafl.rows(tafl.data.tactics.terrain))
  for _, line in ipairs(boards.read(map.board)) do
    for _, symbol in ipairs(line) do
      if not legend[symbol] then
        return ("no terrain has the symbol `%s`"):format(symbol), "board"
      end
    end
  end
  local has_player, has_king = false, false
  for _, post in ipairs(deployment.posts(map)) do
    has_player = has_player or post.side == "player"
    has_king = has_king or post.side == "enemy" and post.class.is_king
  end
  if not (has_player and has_king) then
    return "a battle needs a player unit and an enemy king in `deployment`"
  end
end
