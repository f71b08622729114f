---Finding one's way about the board. It only reads, so views and bots may use it.
local lists = require("tafl.lists")

local track = {}

local AHEAD, BEHIND, BRANCH = 1, 2, 3

---@return tafl.Cell
function track.start()
  return tafl.vars.start
end

---The party's board, even while a minigame shows another.
---@param ctx tafl.Context
---@return tafl.Board
function track.board(ctx)
  return ctx.world:board_of(track.start())
end

---@param ctx tafl.Context
---@param path tafl.Row
---@param number integer From 0.
---@return tafl.Cell
function track.cell(ctx, path, number)
  return track.board(ctx):cell(tafl.vars.spans[path.id].first - 1 + number, 0)
end

---@param ctx tafl.Context
---@param cell tafl.Cell
---@return tafl.Row path
---@return integer number
function track.locate(ctx, cell)
  local node = track.board(ctx):xy(cell) + 1
  for _, span in pairs(tafl.vars.spans) do
    local number = node - span.first
    if number >= 0 and number < span.length then
      return span.path, number
    end
  end
  error("the cell is on no path", 2)
end

---@param ctx tafl.Context
---@param cell tafl.Cell
---@return string name Such as "Main 12".
function track.name(ctx, cell)
  local path, number = track.locate(ctx, cell)
  return tafl.text("{} {}", path, number)
end

---Draws a path by its share, then one of its tiles.
---@param ctx tafl.Context
---@return tafl.Cell
function track.random_tile(ctx)
  local spans = {}
  for _, span in pairs(tafl.vars.spans) do
    spans[#spans + 1] = span
  end
  local drawn = ctx.dice:pick(spans, function(span)
    return span.path.share or span.length
  end)
  return track.cell(ctx, drawn.path, ctx.dice:between(0, drawn.length - 1))
end

---The first tile of the branch that leaves from `cell`, if it is a junction.
---@param ctx tafl.Context
---@param cell tafl.Cell
---@return tafl.Cell?
function track.branch_at(ctx, cell)
  return ctx.world:board_of(cell):neighbours(cell)[BRANCH]
end

---Where a move from `cell` really sets out: the far end of its warp, or else `cell` itself.
---@param ctx tafl.Context
---@param cell tafl.Cell
---@return tafl.Cell
function track.departure(ctx, cell)
  local board = track.board(ctx)
  local tile = board:terrain(cell)
  if not tile.warps then
    return cell
  end
  local warps = board:find(tile)
  return warps[lists.index_of(warps, cell) % #warps + 1]
end

---One tile on, as seen by a walker. Junctions count only on the first step of a move.
---@param board tafl.Board
---@param cell tafl.Cell
---@param backwards boolean
---@param is_first_step boolean
---@return tafl.Cell cell
---@return boolean backwards
local function step(board, cell, backwards, is_first_step)
  local ways = board:neighbours(cell)
  if is_first_step and ways[BRANCH] then
    -- A branch that leads here is being entered from its far end.
    return ways[BRANCH], board:neighbours(ways[BRANCH])[AHEAD] == cell
  elseif not backwards then
    return ways[AHEAD], false
  end
  -- Within a path, the tile behind leads back here. If it does not, the walker has left a branch, and faces forwards.
  return ways[BEHIND], board:neighbours(ways[BEHIND])[AHEAD] == cell
end

---The tiles that a walk passes, without the one that it starts from, and the walker's direction on each.
---@param ctx tafl.Context
---@param from { cell: tafl.Cell, backwards: boolean }|tafl.Entity
---@param steps integer
---@param begins_move boolean
---@return tafl.Cell[] cells
---@return boolean[] backwards
function track.route(ctx, from, steps, begins_move)
  local board, cell, backwards = track.board(ctx), from.cell, from.backwards
  local cells, directions = {}, {}
  for index = 1, steps do
    cell, backwards = step(board, cell, backwards, begins_move and index == 1)
    cells[index], directions[index] = cell, backwards
  end
  return cells, directions
end

---The tile that a pawn has its back to, and its direction once it stands there.
---@param ctx tafl.Context
---@param pawn tafl.Entity
---@return tafl.Cell cell
---@return boolean backwards
function track.behind(ctx, pawn)
  local cell = track.board(ctx):neighbours(pawn.cell)[pawn.backwards and AHEAD or BEHIND]
  return cell, pawn.backwards and track.locate(ctx, cell) == track.locate(ctx, pawn.cell)
end

return track
