local edges = require("hex.edges")
local lists = require("tafl.lists")
local rules = tafl.data.classics.rules.hex

---The stones that are joined to the one on `cell`, if they touch both of the seat's edges.
---@param board tafl.Board
---@param seat integer
---@param cell tafl.Cell
---@return tafl.Cell[]?
local function winning_chain(board, seat, cell)
  local chain, steps = board:reach(cell, nil, function(other)
    return board:terrain(other) == rules.pieces[seat] and 1 or nil
  end)
  for _, edge in ipairs(edges(board, seat)) do
    local nearest = lists.least(edge, function(other)
      return steps[other]
    end)
    if not nearest then
      return nil
    end
  end
  return chain
end

---@type tafl.Action
return {
  targets = function(ctx)
    return ctx.board:find(rules.empty)
  end,
  -- A full board always holds a winning chain, so there is no draw.
  run = function(ctx)
    ctx.board:set_terrain(ctx.target, rules.pieces[ctx.seat])
    local chain = winning_chain(ctx.board, ctx.seat, ctx.target)
    tafl.vars.latest = chain or ctx.target
    if chain then
      ctx.show.flash(chain, "magic")
      ctx.world:finish({ winners = ctx.seat, reason = rules.goals[ctx.seat].name })
    else
      ctx.world:pass_turn()
    end
  end,
}
