---What pieces and positions are worth to the computer, in hundredths of a pawn.
local squares = require("chess.squares")

local pieces = tafl.data.classics.chess_pieces

---What each step towards the centre adds.
local CENTRE = { knight = 9, bishop = 5, rook = 1, queen = 1 }
---What a pawn gains by each rank.
local ADVANCE = { 0, 0, 3, 9, 12, 35, 70, 0 }
---How much of that it gains on each file, in its first steps.
local PUSH = { 0, -0.5, 1, 3, 3, -1, -1, -0.5 }
---What a king gains on each file of its first rank: most where castling takes it.
local SHELTER = { 20, 35, 30, 0, 10, 0, 40, 20 }

local worth = {}

---A seat's pieces, in whole pawns.
---@param ctx tafl.Context
---@param seat integer
---@return integer
function worth.material(ctx, seat)
  local sum = 0
  for _, piece in ipairs(ctx.world:entities({ row = pieces, owner = seat })) do
    sum = sum + piece.worth
  end
  return sum
end

---Whether so little is left that the kings should come out.
---@param ctx tafl.Context
---@return boolean
function worth.is_ending(ctx)
  return worth.material(ctx, 1) + worth.material(ctx, 2) <= 32
end

---A seat's piece of this row on this cell.
---@param board tafl.Board
---@param seat integer
---@param row tafl.Row
---@param cell tafl.Cell
---@param is_ending boolean
---@return number
function worth.piece(board, seat, row, cell, is_ending)
  local x, y = board:xy(cell)
  local kind, rank = row.kind, squares.rank(board, cell, seat)
  local centre = 7 - math.abs(x - 3.5) - math.abs(y - 3.5)
  if kind == "king" then
    return is_ending and 6 * centre or SHELTER[x + 1] - 30 * (rank - 1)
  elseif kind == "pawn" then
    -- Until the ending, the pawns on the wings do best to stay and shelter the king.
    local push = is_ending and 2 or rank >= 6 and 1 or PUSH[x + 1]
    return 100 * row.worth + ADVANCE[rank] * push
  end
  local is_asleep = rank == 1 and (kind == "knight" or kind == "bishop")
  return 100 * row.worth + CENTRE[kind] * centre - (is_asleep and 10 or 0)
end

---How far a seat is ahead.
---@param ctx tafl.Context
---@param seat integer
---@return number
function worth.lead(ctx, seat)
  local lead, is_ending = 0, worth.is_ending(ctx)
  for _, piece in ipairs(ctx.world:entities({ row = pieces })) do
    local value = worth.piece(ctx.board, piece.owner, piece.row, piece.cell, is_ending)
    lead = lead + (piece.owner == seat and value or -value)
  end
  return lead
end

return worth
