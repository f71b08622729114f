---The one action: a piece, its square, and for a pawn on the far rank what it becomes.
local draws = require("chess.draws")
local lists = require("tafl.lists")
local moves = require("chess.moves")
local squares = require("chess.squares")

---Writes a move in the log, before it is made.
---@param ctx tafl.Context
---@param piece tafl.Entity
---@param to tafl.Cell
---@param victim? tafl.Entity
local function announce(ctx, piece, to, victim)
  local player, side = ctx.world:player(ctx.seat).name, moves.castling_side(ctx, piece, to)
  if side then
    ctx.show.text(side > 0 and "{} castles kingside" or "{} castles queenside", player)
  else
    local way = squares.name(ctx.board, piece.cell) .. (victim and "×" or "–") .. squares.name(ctx.board, to)
    ctx.show.text("{}: {} {}", player, piece.row, way)
  end
end

---@param ctx tafl.Context
local function end_turn(ctx)
  local world, rival = ctx.world, 3 - ctx.seat
  local in_check = moves.in_check(ctx, rival)
  local can_move = moves.has_any(ctx, rival, in_check)
  local draw = not can_move and "Stalemate" or draws.reason(ctx)
  if in_check and not can_move then
    world:finish({ winners = ctx.seat, reason = "Checkmate" })
  elseif draw then
    world:finish({ draw = true, reason = draw })
  else
    if in_check then
      ctx.show.text("Check!")
    end
    world:pass_turn()
  end
end

---@type tafl.Action
return {
  targets = {
    function(ctx)
      local in_check = moves.in_check(ctx, ctx.seat)
      return lists.filter(ctx.world:entities({ owner = ctx.seat }), function(piece)
        return #moves.legal(ctx, piece, in_check) > 0
      end)
    end,
    function(ctx)
      return moves.legal(ctx, ctx.target, moves.in_check(ctx, ctx.seat))
    end,
    function(ctx)
      return moves.promotes(ctx, ctx.target, ctx.targets[2]) and ctx.target.promotions or nil
    end,
  },
  run = function(ctx)
    local piece, to, promotion = table.unpack(ctx.targets)
    local victim = moves.victim(ctx, piece, to)
    local quiet = (victim or piece.kind == "pawn") and 0 or tafl.vars.quiet + 1
    announce(ctx, piece, to, victim)
    if victim then
      table.insert(tafl.vars.captured[ctx.seat], victim.row)
    end
    moves.make(ctx, piece, to, promotion)
    if promotion then
      ctx.show.text("Promotion: {}", promotion)
    end
    draws.record(ctx, 3 - ctx.seat, quiet)
    end_turn(ctx)
  end,
}
