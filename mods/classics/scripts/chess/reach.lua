---How the pieces go and what they attack, whatever that does to their own king.
local squares = require("chess.squares")

local STRAIGHT = { { 1, 0 }, { -1, 0 }, { 0, 1 }, { 0, -1 } }
local DIAGONAL = { { 1, 1 }, { 1, -1 }, { -1, 1 }, { -1, -1 } }
local AROUND = { { 1, 0 }, { -1, 0 }, { 0, 1 }, { 0, -1 }, { 1, 1 }, { 1, -1 }, { -1, 1 }, { -1, -1 } }
local JUMPS = { { 1, 2 }, { 2, 1 }, { 2, -1 }, { 1, -2 }, { -1, -2 }, { -2, -1 }, { -2, 1 }, { -1, 2 } }

local WAYS = { king = AROUND, queen = AROUND, rook = STRAIGHT, bishop = DIAGONAL, knight = JUMPS }
local SLIDES = { queen = true, rook = true, bishop = true }

local reach = {}

---@param ctx tafl.Context
---@param pawn tafl.Entity
---@return tafl.Cell[]
local function pawn_cells(ctx, pawn)
  local world, board, from, seat = ctx.world, ctx.board, pawn.cell, pawn.owner
  local cells, dy = {}, squares.FORWARD[seat]
  local ahead = board:offset(from, 0, dy)
  if ahead and not world:at(ahead) then
    cells[1] = ahead
    local further = board:offset(ahead, 0, dy)
    if squares.rank(board, from, seat) == 2 and not world:at(further) then
      cells[2] = further
    end
  end
  for dx = -1, 1, 2 do
    local cell = board:offset(from, dx, dy)
    local victim = cell and world:at(cell)
    if cell and (victim and victim.owner ~= seat or cell == tafl.vars.en_passant) then
      cells[#cells + 1] = cell
    end
  end
  return cells
end

---The cells that a piece can step, slide or jump to.
---@param ctx tafl.Context
---@param piece tafl.Entity
---@return tafl.Cell[]
function reach.cells(ctx, piece)
  local kind = piece.kind
  if kind == "pawn" then
    return pawn_cells(ctx, piece)
  end
  local world, board, from, seat = ctx.world, ctx.board, piece.cell, piece.owner
  local cells = {}
  for _, way in ipairs(WAYS[kind]) do
    local cell = board:offset(from, way[1], way[2])
    while cell do
      local other = world:at(cell)
      if not other or other.owner ~= seat then
        cells[#cells + 1] = cell
      end
      if other or not SLIDES[kind] then
        break
      end
      cell = board:offset(cell, way[1], way[2])
    end
  end
  return cells
end

---The nearest piece in one direction, and how many steps away it is.
---@param ctx tafl.Context
---@param from tafl.Cell
---@param dx integer
---@param dy integer
---@return tafl.Entity?, integer?
function reach.nearest(ctx, from, dx, dy)
  local world = ctx.world
  for steps, cell in ipairs(ctx.board:ray(from, dx, dy)) do
    local piece = world:at(cell)
    if piece then
      return piece, steps
    end
  end
end

---The pieces of `seat` that attack a cell. Looking outwards from the cell is quicker than asking every piece.
---@param ctx tafl.Context
---@param cell tafl.Cell
---@param seat integer
---@return tafl.Entity[]
function reach.attackers(ctx, cell, seat)
  local found = {}
  for _, way in ipairs(AROUND) do
    local dx, dy = way[1], way[2]
    local piece, steps = reach.nearest(ctx, cell, dx, dy)
    if piece and piece.owner == seat then
      local kind, is_diagonal = piece.kind, dx ~= 0 and dy ~= 0
      local slides_here = kind == "queen" or kind == (is_diagonal and "bishop" or "rook")
      local steps_here = kind == "king" or kind == "pawn" and is_diagonal and dy == -squares.FORWARD[seat]
      if slides_here or steps_here and steps == 1 then
        found[#found + 1] = piece
      end
    end
  end
  local world, board = ctx.world, ctx.board
  for _, jump in ipairs(JUMPS) do
    local from = board:offset(cell, jump[1], jump[2])
    local piece = from and world:at(from)
    if piece and piece.owner == seat and piece.kind == "knight" then
      found[#found + 1] = piece
    end
  end
  return found
end

---@param ctx tafl.Context
---@param cell tafl.Cell
---@param seat integer
---@return boolean
function reach.is_attacked(ctx, cell, seat)
  return #reach.attackers(ctx, cell, seat) > 0
end

return reach
