---Sets up a position from Forsyth-Edwards Notation.
local draws = require("chess.draws")
local squares = require("chess.squares")

local pieces = tafl.data.classics.chess_pieces

---The squares of the king and the rook that each letter of the castling field speaks of.
local CASTLINGS = { K = { "e1", "h1" }, Q = { "e1", "a1" }, k = { "e8", "h8" }, q = { "e8", "a8" } }

local fen = {}

---@param letter string
---@return tafl.Row
local function piece_of(letter)
  for _, row in ipairs(pieces) do
    if row.letter == letter then
      return row
    end
  end
  error(("no chess piece has the letter `%s`"):format(letter))
end

---@param ctx tafl.Context
---@param ranks string
local function place_pieces(ctx, ranks)
  local x, y = 0, 0
  tafl.vars.kings = {}
  for letter in ranks:gmatch(".") do
    if letter == "/" then
      x, y = 0, y + 1
    elseif tonumber(letter) then
      x = x + tonumber(letter)
    else
      local row, cell = piece_of(letter), assert(ctx.board:cell(x, y), "the position does not fit on the board")
      local seat = letter == letter:upper() and 1 or 2
      local piece = ctx.world:spawn(row, cell, { owner = seat, moved = true })
      if row.kind == "king" then
        tafl.vars.kings[seat] = piece
      end
      x = x + 1
    end
  end
  assert(tafl.vars.kings[1] and tafl.vars.kings[2], "each side needs a king")
end

---Puts a position on the empty board, and gives the turn to the side that is to move.
---@param ctx tafl.Context
---@param text string
function fen.set_up(ctx, text)
  local ranks, side, castlings, en_passant, quiet = text:match("^(%S+) ([wb]) ([KQkq-]+) (%S+) ?(%d*)")
  assert(ranks, "a position needs its pieces, the side to move, the castling rights and the en passant square")
  place_pieces(ctx, ranks)
  for letter in castlings:gmatch("%a") do
    for _, name in ipairs(CASTLINGS[letter]) do
      local piece = assert(ctx.world:at(squares.named(ctx.board, name)), "castling needs a piece on " .. name)
      piece.moved = false
    end
  end
  local seat = side == "w" and 1 or 2
  tafl.vars.en_passant = en_passant ~= "-" and squares.named(ctx.board, en_passant) or nil
  tafl.vars.captured, tafl.vars.seen = { {}, {} }, {}
  draws.record(ctx, seat, math.tointeger(tonumber(quiet)) or 0)
  ctx.world:pass_turn(seat)
end

return fen
