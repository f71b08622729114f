---A short look ahead: one move, and the exchange on its square. It plays on the real board, inside `world:what_if`.
local lists = require("tafl.lists")
local moves = require("chess.moves")
local reach = require("chess.reach")
local worth = require("chess.worth")

local search = { MATE = 100000 }

---@class chess.Option
---@field piece tafl.Entity
---@field to tafl.Cell
---@field promotion? tafl.Row
---@field gain number What it wins at once, in material and in place.

---A pawn always becomes the first of its promotions.
---@param ctx tafl.Context
---@param piece tafl.Entity
---@param to tafl.Cell
---@param is_ending boolean
---@return chess.Option
local function option_of(ctx, piece, to, is_ending)
  local board, seat, victim = ctx.board, piece.owner, moves.victim(ctx, piece, to)
  local promotion = moves.promotes(ctx, piece, to) and piece.promotions[1] or nil
  local gain = worth.piece(board, seat, promotion or piece.row, to, is_ending)
    - worth.piece(board, seat, piece.row, piece.cell, is_ending)
    + (victim and worth.piece(board, 3 - seat, victim.row, victim.cell, is_ending) or 0)
  return { piece = piece, to = to, promotion = promotion, gain = gain }
end

---A seat's legal moves, the most promising first.
---@param ctx tafl.Context
---@param seat integer
---@param is_ending boolean
---@return chess.Option[]
function search.options(ctx, seat, is_ending)
  local options, in_check = {}, moves.in_check(ctx, seat)
  for _, piece in ipairs(ctx.world:entities({ owner = seat })) do
    for _, to in ipairs(moves.legal(ctx, piece, in_check)) do
      options[#options + 1] = option_of(ctx, piece, to, is_ending)
    end
  end
  table.sort(options, function(first, second)
    return first.gain > second.gain
  end)
  return options
end

---@param ctx tafl.Context
---@param option chess.Option
---@param look fun(): number
---@return number
local function after(ctx, option, look)
  return ctx.world:what_if(function()
    moves.make(ctx, option.piece, option.to, option.promotion)
  end, look)
end

---What a seat wins by capturing on a cell, if both sides go on with their cheapest piece for as long as it pays.
---@param ctx tafl.Context
---@param seat integer
---@param cell tafl.Cell
---@param is_ending boolean
---@return number
local function exchange(ctx, seat, cell, is_ending)
  local cheapest = lists.least(reach.attackers(ctx, cell, seat), function(piece)
    return moves.is_safe(ctx, piece, cell) and piece.worth or nil
  end)
  if not cheapest then
    return 0
  end
  local capture = option_of(ctx, cheapest, cell, is_ending)
  return math.max(0, capture.gain - after(ctx, capture, function()
    return exchange(ctx, 3 - seat, cell, is_ending)
  end))
end

---The most that a seat wins with its next move.
---@param ctx tafl.Context
---@param seat integer
---@param is_ending boolean
---@param enough number It looks no further once it has found this much.
---@return number
function search.best_gain(ctx, seat, is_ending, enough)
  local best, rival = -search.MATE, 3 - seat
  for _, option in ipairs(search.options(ctx, seat, is_ending)) do
    best = math.max(best, after(ctx, option, function()
      if moves.in_check(ctx, rival) and not moves.has_any(ctx, rival, true) then
        return search.MATE
      end
      return option.gain > best and option.gain - exchange(ctx, rival, option.to, is_ending) or best
    end))
    if best >= enough then
      break
    end
  end
  return best
end

return search
