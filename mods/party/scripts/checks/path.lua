local boards = require("tafl.boards")
local layout = require("board.layout")
local party = tafl.data.party

---@param path tafl.Row
---@return string? problem
---@return string? column
return function(path)
  if not party.boards.standard.spaces[path.first] then
    return ("the board has no space `%s`"):format(path.first), "first"
  elseif not path.tiles:find("%S") then
    return "a path needs at least one symbol", "tiles"
  end
  for _, other in ipairs(party.paths) do
    if other ~= path and other.first == path.first then
      return ("the path `%s` begins there too"):format(other.id), "first"
    end
  end
  local legend = boards.legend(tafl.rows(party.tiles))
  for _, symbol in ipairs(layout.symbols(path)) do
    if not legend[symbol] then
      return ("no tile has the symbol `%s`"):format(symbol), "tiles"
    end
  end
end
