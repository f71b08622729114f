---A short alpha-beta search. It plays on the real board, inside `world:what_if`.
local moves = require("chess.moves")
local worth = require("chess.worth")

---How many moves deep captures are followed once the full search has ended.
local CAPTURE_DEPTH = 4

local search = { MATE = 100000 }

---@class chess.Option
---@field piece tafl.Entity
---@field to tafl.Cell
---@field promotion? tafl.Row
---@field gain number What it wins at once, in material and in place.

---@class chess.Search
---@field ctx tafl.Context
---@field is_ending boolean
---@field nodes_left integer

---A seat's legal moves, the most promising first. A pawn always becomes the first of its promotions.
---@param job chess.Search
---@param seat integer
---@param in_check boolean
---@param only_forcing? boolean Leaves out all but captures and promotions.
---@return chess.Option[]
function search.options(job, seat, in_check, only_forcing)
  local ctx, board, is_ending, options = job.ctx, job.ctx.board, job.is_ending, {}
  for _, piece in ipairs(ctx.world:entities({ owner = seat })) do
    for _, to in ipairs(moves.legal(ctx, piece, in_check)) do
      local victim = moves.victim(ctx, piece, to)
      local promotion = moves.promotes(ctx, piece, to) and piece.promotions[1] or nil
      if victim or promotion or not only_forcing then
        local gain = worth.piece(board, promotion or piece.row, to, is_ending)
          - worth.piece(board, piece.row, piece.cell, is_ending)
          + (victim and worth.piece(board, victim.row, victim.cell, is_ending) or 0)
        options[#options + 1] = { piece = piece, to = to, promotion = promotion, gain = gain }
      end
    end
  end
  table.sort(options, function(first, second)
    return first.gain > second.gain
  end)
  return options
end

---The lead that `seat`, which is to move, can keep. Beyond `floor` and `ceiling` it is only a bound.
---@param job chess.Search
---@param seat integer
---@param lead number Its lead as the pieces stand.
---@param depth integer For so many moves everything is tried, and after them only captures.
---@param floor number
---@param ceiling number
---@return number
function search.best(job, seat, lead, depth, floor, ceiling)
  local ctx = job.ctx
  local in_check = moves.in_check(ctx, seat)
  job.nodes_left = job.nodes_left - 1
  if in_check and not moves.has_any(ctx, seat, true) then
    return -search.MATE - depth
  elseif depth <= -CAPTURE_DEPTH or depth <= 0 and job.nodes_left <= 0 then
    return lead
  end
  -- Nobody has to capture, so the lead as it stands is the least to expect.
  local may_rest = depth <= 0 and not in_check
  local best = may_rest and lead or -search.MATE
  if best >= ceiling then
    return best
  end
  local options = search.options(job, seat, in_check, may_rest)
  if #options == 0 and not may_rest then
    return 0
  end
  for _, option in ipairs(options) do
    floor = math.max(floor, best)
    if floor >= ceiling or may_rest and lead + option.gain <= floor then
      break
    end
    local reply = ctx.world:what_if(function()
      moves.make(ctx, option.piece, option.to, option.promotion)
    end, function()
      return search.best(job, 3 - seat, -lead - option.gain, depth - 1, -ceiling, -floor)
    end)
    best = math.max(best, -reply)
  end
  return best
end

return search
