---Where the star settles next.
local finale = require("finale")
local lists = require("tafl.lists")
local players = require("players")
local roads = require("board.roads")
local track = require("board.track")
local rules = tafl.data.party.rules.standard

local perch = {}

---Whom the star settles ahead of: in the finale whoever is last, and before it anyone but the one who sent it off.
---@param ctx tafl.Context
---@param sender? tafl.Entity
---@return tafl.Entity
local function favourite(ctx, sender)
  -- Shuffled, so that a tie favours no seat.
  local pawns = ctx.dice:shuffled(players.pawns(ctx, sender))
  local last = pawns[1] or sender
  if finale.is_on(ctx) then
    for _, pawn in ipairs(pawns) do
      last = players.is_ahead(last, pawn) and pawn or last
    end
  end
  return last
end

---The tiles that are a fair walk from `pawn`. If any of them drops into nobody's lap, only those.
---@param ctx tafl.Context
---@param pawn tafl.Entity
---@param old? tafl.Cell
---@return tafl.Cell[]
local function tiles_ahead(ctx, pawn, old)
  local cells, too_near = {}, {}
  for cell, steps in pairs(roads.within(ctx, pawn, rules.star_far)) do
    if steps >= rules.star_near and cell ~= old and cell ~= track.start() then
      cells[#cells + 1] = cell
    end
  end
  for _, rival in ipairs(players.pawns(ctx, pawn)) do
    too_near[rival.cell] = true
    for cell in pairs(roads.within(ctx, rival, rules.star_near - 1)) do
      too_near[cell] = true
    end
  end
  local clear = lists.filter(cells, function(cell)
    return not too_near[cell]
  end)
  return #clear > 0 and clear or cells
end

---@param ctx tafl.Context
---@param old? tafl.Cell
---@return tafl.Cell
local function anywhere(ctx, old)
  local cell
  repeat
    cell = track.random_tile(ctx)
  until cell ~= track.start() and cell ~= old
  return cell
end

---@return boolean
local function stays_in_reach()
  return roads.exist() and rules.star_far > 0
end

---A tile that this pawn can reach soon.
---@param ctx tafl.Context
---@param old? tafl.Cell Where the star is now.
---@param pawn tafl.Entity
---@return tafl.Cell
function perch.ahead_of(ctx, old, pawn)
  return stays_in_reach() and ctx.dice:pick(tiles_ahead(ctx, pawn, old)) or anywhere(ctx, old)
end

---@param ctx tafl.Context
---@param old? tafl.Cell Where the star is now.
---@param sender? tafl.Entity Who has just bought it.
---@return tafl.Cell
function perch.next(ctx, old, sender)
  return stays_in_reach() and perch.ahead_of(ctx, old, favourite(ctx, sender)) or anywhere(ctx, old)
end

return perch
