---Tries each move against every reply and the captures that follow. Against a bare king, it closes in.
local bots = require("tafl.bots")
local reach = require("chess.reach")
local search = require("chess.search")
local worth = require("chess.worth")

local move = tafl.data.classics.chess_actions.chess_move

---How many cells a seat's king could walk to if nothing else moved.
---@param ctx tafl.Context
---@param seat integer
---@return integer
local function room(ctx, seat)
  local king = tafl.vars.kings[seat]
  local cells, tried = { king.cell }, { [king.cell] = true }
  -- The king is lifted, so that it shields no cell behind it.
  return ctx.world:what_if(function()
    king:place(nil)
  end, function()
    for _, from in ipairs(cells) do
      for _, cell in ipairs(ctx.board:square(from, 1)) do
        if not tried[cell] and not reach.is_attacked(ctx, cell, 3 - seat) then
          cells[#cells + 1] = cell
        end
        tried[cell] = true
      end
    end
    return #cells
  end)
end

---A mate lies too far off for the search to see. The way there is to shrink the king's room and bring up one's own.
---@param ctx tafl.Context
---@param seat integer
---@return number
local function squeeze(ctx, seat)
  local kings = tafl.vars.kings
  return 12 * (64 - room(ctx, 3 - seat)) + 16 * (14 - ctx.board:span(kings[1].cell, kings[2].cell))
end

---@param ctx tafl.Context
---@return tafl.Row, tafl.Pick ...
return function(ctx)
  local hinted, picks = bots.hinted(ctx)
  if hinted then
    return hinted, table.unpack(picks)
  end
  local world, seat = ctx.world, ctx.seat
  local lead, is_ending = worth.lead(ctx, seat), worth.is_ending(ctx)
  local is_hunting = worth.material(ctx, 3 - seat) == 0
  local best, best_score = {}, -math.huge
  for _, option in ipairs(search.options(ctx, seat, is_ending)) do
    -- The whole move is played, so that the rules themselves tell of a mate or a draw.
    local score = world:what_if({ move, option.piece, option.to, option.promotion }, function()
      if world.over then
        return #world.winners > 0 and 2 * search.MATE or 0
      end
      -- A little chance varies its games, and with a lead it shuns a repetition.
      local bonus = ctx.dice:between(0, 6) - (lead > 0 and 40 * (tafl.vars.repeats - 1) or 0)
      local hope = lead + option.gain + bonus + (is_hunting and squeeze(ctx, seat) or 0)
      return hope - search.best_gain(ctx, 3 - seat, is_ending, hope - best_score)
    end)
    if score and score > best_score then
      best, best_score = option, score
    end
  end
  return move, best.piece, best.to, best.promotion
end
