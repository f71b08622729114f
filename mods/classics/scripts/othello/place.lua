local discs = require("othello.discs")
local turns = require("tafl.turns")
local pieces = tafl.data.classics.rules.othello.pieces

---@param ctx tafl.Context
local function finish(ctx)
  local counts = { ctx.board:count(pieces[1]), ctx.board:count(pieces[2]) }
  local leaders = turns.leaders(ctx, function(seat)
    return counts[seat]
  end)
  local reason = tafl.text("{} discs to {}", math.max(counts[1], counts[2]), math.min(counts[1], counts[2]))
  ctx.world:finish({ winners = #leaders == 1 and leaders or nil, draw = #leaders > 1, reason = reason })
end

---@type tafl.Action
return {
  targets = function(ctx)
    return discs.placements(ctx.board, ctx.seat), "No square traps a disc"
  end,
  preview = function(ctx)
    return discs.trapped(ctx.board, ctx.seat, ctx.target)
  end,
  run = function(ctx)
    local trapped = discs.trapped(ctx.board, ctx.seat, ctx.target)
    ctx.board:set_terrain(trapped, pieces[ctx.seat])
    -- The old colour fades away, to show which discs have turned.
    ctx.show.flash(trapped, pieces[3 - ctx.seat])
    ctx.board:set_terrain(ctx.target, pieces[ctx.seat])
    tafl.vars.latest = ctx.target
    if discs.can_place(ctx.board, 3 - ctx.seat) or discs.can_place(ctx.board, ctx.seat) then
      ctx.world:pass_turn()
    else
      finish(ctx)
    end
  end,
}
