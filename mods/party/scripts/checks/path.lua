local boards = require("tafl.boards")
local layout = require("board.layout")

---The fewest tiles, and the fewest points, that close a loop.
local SMALLEST_LOOP = 3

---@param path tafl.Row
---@return string? problem
---@return string? column
return function(path)
  local symbols = path.tiles:find("%S") and layout.symbols(path) or {}
  if #symbols < SMALLEST_LOOP then
    return ("a path needs at least %d tiles"):format(SMALLEST_LOOP), "tiles"
  end
  local legend = boards.legend(tafl.rows(tafl.data.party.tiles))
  for _, symbol in ipairs(symbols) do
    if not legend[symbol] then
      return ("no tile has the symbol `%s`"):format(symbol), "tiles"
    end
  end
  if #path.curve < SMALLEST_LOOP and not layout.link_of(path) then
    return ("a loop needs at least %d points"):format(SMALLEST_LOOP), "curve"
  end
end
