---Boards drawn as text.
local boards = {}

---Splits a picture into lines of characters. Spaces and empty lines do not count.
---@param picture string
---@return string[][]
function boards.read(picture)
  local lines = {}
  for text in picture:gmatch("[^\n]+") do
    local line = {}
    for character in text:gsub("%s", ""):gmatch(utf8.charpattern) do
      line[#line + 1] = character
    end
    if #line > 0 and #lines > 0 and #line ~= #lines[1] then
      error(("line %d of the picture has %d cells, but its first line has %d"):format(#lines + 1, #line, #lines[1]), 2)
    end
    lines[#lines + 1] = #line > 0 and line or nil
  end
  return #lines > 0 and lines or error("the picture is empty", 2)
end

---Rows by their `symbol`. Where two share one, the first wins.
---@param rows tafl.Row[]
---@return table<string, tafl.Row>
function boards.legend(rows)
  local legend = {}
  for _, row in ipairs(rows) do
    if row.symbol then
      legend[row.symbol] = legend[row.symbol] or row
    end
  end
  return legend
end

---As for `world:add_board`, but for what the picture decides.
---@class boards.Spec: tafl.BoardLooks
---@field shape? tafl.Shape
---@field dark? boolean
---@field ground? tafl.Row

---Adds a board on which each character is the row of `terrain` with that `symbol`. Any other character is an error,
---unless `spec.ground` is given to lie under it; those marks are returned too, in reading order.
---@param ctx tafl.Context
---@param picture string
---@param terrain tafl.Row[]
---@param spec? boards.Spec
---@return tafl.Board board
---@return { symbol: string, cell: tafl.Cell }[] marks
function boards.draw(ctx, picture, terrain, spec)
  spec = spec or {}
  local lines, legend, marks = boards.read(picture), boards.legend(terrain), {}
  local board = ctx.world:add_board({
    shape = spec.shape,
    dark = spec.dark,
    shown = spec.shown,
    owner = spec.owner,
    title = spec.title,
    facing = spec.facing,
    x_labels = spec.x_labels,
    y_labels = spec.y_labels,
    width = #lines[1],
    height = #lines,
    terrain = spec.ground or terrain[1],
  })
  for y, line in ipairs(lines) do
    for x, symbol in ipairs(line) do
      local cell = board:cell(x - 1, y - 1)
      if legend[symbol] then
        board:set_terrain(cell, legend[symbol])
      elseif spec.ground then
        marks[#marks + 1] = { symbol = symbol, cell = cell }
      else
        error(("no terrain has the symbol `%s` (line %d, cell %d of the picture)"):format(symbol, y, x), 2)
      end
    end
  end
  return board, marks
end

return boards
