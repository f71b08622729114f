---Making a move, and which moves are legal. The pieces on the board are the only position there is: to learn whether
---a move would leave its king in check, `world:what_if` makes it, looks, and takes it back.
local lists = require("tafl.lists")
local reach = require("chess.reach")
local squares = require("chess.squares")

local moves = {}

---@param ctx tafl.Context
---@param seat integer
---@return boolean
function moves.in_check(ctx, seat)
  return reach.is_attacked(ctx, tafl.vars.kings[seat].cell, 3 - seat)
end

---The piece that a move would capture.
---@param ctx tafl.Context
---@param piece tafl.Entity
---@param to tafl.Cell
---@return tafl.Entity?
function moves.victim(ctx, piece, to)
  if to == tafl.vars.en_passant and piece.kind == "pawn" then
    return ctx.world:at(ctx.board:offset(to, 0, -squares.FORWARD[piece.owner]))
  end
  return ctx.world:at(to)
end

---@param ctx tafl.Context
---@param piece tafl.Entity
---@param to tafl.Cell
---@return boolean
function moves.promotes(ctx, piece, to)
  return piece.kind == "pawn" and squares.rank(ctx.board, to, piece.owner) == 8
end

---If a move castles, which way in x the king goes.
---@param ctx tafl.Context
---@param piece tafl.Entity
---@param to tafl.Cell
---@return integer?
function moves.castling_side(ctx, piece, to)
  if piece.kind ~= "king" then
    return nil
  end
  local dx = ctx.board:xy(to) - ctx.board:xy(piece.cell)
  return math.abs(dx) == 2 and dx // 2 or nil
end

---Changes the position, and no more: it neither checks the move nor ends the turn.
---@param ctx tafl.Context
---@param piece tafl.Entity
---@param to tafl.Cell
---@param promotion? tafl.Row
function moves.make(ctx, piece, to, promotion)
  local board, from = ctx.board, piece.cell
  local victim, side = moves.victim(ctx, piece, to), moves.castling_side(ctx, piece, to)
  if victim then
    victim:remove()
  elseif side then
    local rook = assert(reach.nearest(ctx, from, side, 0))
    rook:place(board:offset(from, side, 0))
    rook.moved = true
  end
  local dy = squares.FORWARD[piece.owner]
  local is_double_step = piece.kind == "pawn" and to == board:offset(from, 0, 2 * dy)
  tafl.vars.en_passant = is_double_step and board:offset(from, 0, dy) or nil
  piece:place(to)
  piece.moved = true
  if promotion then
    piece.row = promotion
  end
end

---Whether a move leaves its own king out of check.
---@param ctx tafl.Context
---@param piece tafl.Entity
---@param to tafl.Cell
---@return boolean
function moves.is_safe(ctx, piece, to)
  return ctx.world:what_if(function()
    moves.make(ctx, piece, to)
  end, function()
    return not moves.in_check(ctx, piece.owner)
  end)
end

---@param ctx tafl.Context
---@param king tafl.Entity
---@param side integer
---@return boolean
local function can_castle(ctx, king, side)
  local rook = reach.nearest(ctx, king.cell, side, 0)
  if not rook or rook.kind ~= "rook" or rook.moved then
    return false
  end
  return not reach.is_attacked(ctx, ctx.board:offset(king.cell, side, 0), 3 - king.owner)
end

---The cells that a piece of the side to move may go to.
---@param ctx tafl.Context
---@param piece tafl.Entity
---@param in_check boolean Whether its king is in check, which the caller asks once for all pieces.
---@return tafl.Cell[]
function moves.legal(ctx, piece, in_check)
  local cells, king = reach.cells(ctx, piece), tafl.vars.kings[piece.owner]
  if piece == king and not king.moved and not in_check then
    for side = -1, 1, 2 do
      if can_castle(ctx, king, side) then
        cells[#cells + 1] = ctx.board:offset(king.cell, 2 * side, 0)
      end
    end
  end
  -- A piece that is out of line with its king cannot uncover it, so most moves need no trying.
  local is_risky, en_passant = in_check or squares.in_line(ctx.board, piece.cell, king.cell), tafl.vars.en_passant
  return lists.filter(cells, function(to)
    return not (is_risky or to == en_passant) or moves.is_safe(ctx, piece, to)
  end)
end

---@param ctx tafl.Context
---@param seat integer
---@param in_check boolean
---@return boolean
function moves.has_any(ctx, seat, in_check)
  for _, piece in ipairs(ctx.world:entities({ owner = seat })) do
    if #moves.legal(ctx, piece, in_check) > 0 then
      return true
    end
  end
  return false
end

return moves
