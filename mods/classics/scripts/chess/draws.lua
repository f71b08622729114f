---The draws that need no stalemate. They are declared at once, without a claim.
local moves = require("chess.moves")
local lists = require("tafl.lists")

local pieces = tafl.data.classics.chess_pieces

local draws = {}

---@param ctx tafl.Context
---@param seat integer
---@return boolean
local function can_take_en_passant(ctx, seat)
  local cell = tafl.vars.en_passant
  for _, piece in ipairs(cell and ctx.world:entities({ owner = seat, within = ctx.board:square(cell, 1) }) or {}) do
    if piece.kind == "pawn" and lists.index_of(moves.legal(ctx, piece, moves.in_check(ctx, seat)), cell) then
      return true
    end
  end
  return false
end

---A text that is equal for two positions if the same seat is to move, with the same pieces and the same rights.
---@param ctx tafl.Context
---@param seat integer
---@return string
local function position_key(ctx, seat)
  local parts, kings = {}, tafl.vars.kings
  for _, piece in ipairs(ctx.world:entities({ row = pieces })) do
    local may_castle = piece.kind == "rook" and not piece.moved and not kings[piece.owner].moved
    parts[#parts + 1] = piece.letter .. piece.cell .. (may_castle and "+" or "")
  end
  table.sort(parts)
  return seat .. table.concat(parts) .. (can_take_en_passant(ctx, seat) and "*" or "")
end

---No series of moves can mate with one knight alone, or with bishops that all keep to one colour.
---@param ctx tafl.Context
---@return boolean
local function is_dead(ctx)
  local knights, bishops_on = 0, { 0, 0 }
  for _, piece in ipairs(ctx.world:entities({ row = pieces })) do
    if piece.kind == "knight" then
      knights = knights + 1
    elseif piece.kind == "bishop" then
      local x, y = ctx.board:xy(piece.cell)
      bishops_on[(x + y) % 2 + 1] = 1
    elseif piece.kind ~= "king" then
      return false
    end
  end
  return knights + bishops_on[1] + bishops_on[2] <= 1
end

---Counts the position on the board, with `seat` to move.
---@param ctx tafl.Context
---@param seat integer
---@param quiet integer How many moves in a row, of both seats, have been neither a capture nor a pawn's.
function draws.record(ctx, seat, quiet)
  local vars, key = tafl.vars, position_key(ctx, seat)
  -- No position from before a capture or a pawn's move can come again.
  if quiet == 0 then
    vars.seen = {}
  end
  vars.quiet = quiet
  vars.repeats = (vars.seen[key] or 0) + 1
  vars.seen[key] = vars.repeats
end

---Why the position that was recorded last is a draw, if it is.
---@param ctx tafl.Context
---@return string?
function draws.reason(ctx)
  if is_dead(ctx) then
    return "Too few pieces are left for a checkmate"
  elseif tafl.vars.repeats >= 3 then
    return "The same position for the third time"
  elseif tafl.vars.quiet >= 100 then
    return "Fifty moves without a capture or a pawn's move"
  end
end

return draws
