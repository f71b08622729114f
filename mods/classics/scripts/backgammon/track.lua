---The piles that checkers lie in. Each seat numbers them by the pips left to go: 25 is its bar, 24 to 1 are the
---points, and 0 is its tray. So the rules read alike for both seats, and one's point 1 is the other's 24.
local lists = require("tafl.lists")

local data = tafl.data.classics
local piles, cells = data.backgammon_piles, data.backgammon_cells

local WIDTH, HEIGHT, POINT_LENGTH = 14, 11, 5
local BAR_X, TRAY_X = 6, 13

local track = { BAR = 25, HOME = 6, OFF = 0, CHECKERS = 15 }

---Each seat's row of checker.
track.checkers = { data.backgammon_checkers.white_checker, data.backgammon_checkers.black_checker }

---@param ctx tafl.Context
---@param row tafl.Row
---@param x integer
---@param is_upper boolean
---@return tafl.Pile
local function add_pile(ctx, row, x, is_upper)
  local pile = ctx.world:add_pile(row)
  pile.rotation = is_upper and 180 or 0
  pile:place(ctx.board:cell(x, is_upper and 0 or HEIGHT - POINT_LENGTH))
  return pile
end

---Makes the board, with no checkers on it. Each seat sees its own home at the bottom.
---@param ctx tafl.Context
function track.build(ctx)
  local board = ctx.world:add_board({ width = WIDTH, height = HEIGHT, terrain = cells.baize, facing = { 0, 180 } })
  board:set_terrain(board:rect(BAR_X, nil, BAR_X, nil), cells.frame)
  board:set_terrain(board:rect(TRAY_X, nil, TRAY_X, nil), cells.frame)
  local ways = { {}, {} }
  for number = 1, 24 do
    local column = number <= 12 and 12 - number or number - 13
    local row = number % 2 == 0 and piles.light_point or piles.dark_point
    local point = add_pile(ctx, row, column < BAR_X and column or column + 1, number > 12)
    ways[1][number], ways[2][25 - number] = point, point
  end
  for seat, way in ipairs(ways) do
    way[track.BAR] = add_pile(ctx, piles.middle_bar, BAR_X, seat == 1)
    -- On the bar, checkers lie from the middle outwards.
    way[track.BAR].rotation = 180 - way[track.BAR].rotation
    way[track.OFF] = add_pile(ctx, piles.home_tray, TRAY_X, seat == 2)
  end
  tafl.vars.ways = ways
  ctx.world:add_pile(piles.thrown_dice):place(board:cell(BAR_X + 1, POINT_LENGTH))
end

---@param seat integer
---@param number integer
---@return tafl.Pile
function track.pile(seat, number)
  return tafl.vars.ways[seat][number]
end

---A seat's number for a pile. What is not on its way counts as off the board.
---@param seat integer
---@param pile? tafl.Entity
---@return integer
function track.number(seat, pile)
  return lists.index_of(tafl.vars.ways[seat], pile) or track.OFF
end

---Puts new checkers on the board.
---@param seat integer
---@param counts table<integer, integer> How many, by the seat's own numbers.
function track.fill(seat, counts)
  for number, count in pairs(counts) do
    for _, checker in ipairs(track.pile(seat, number):add(track.checkers[seat], count)) do
      checker.owner = seat
    end
  end
end

---How many checkers a seat has at each of its numbers.
---@param seat integer
---@return table<integer, integer>
function track.counts(seat)
  local way, counts = tafl.vars.ways[seat], {}
  for number = track.OFF, track.BAR do
    local pile = way[number]
    local top = pile:top()
    counts[number] = top and top.owner == seat and #pile or 0
  end
  return counts
end

---The number of the checker that has furthest to go.
---@param counts table<integer, integer>
---@return integer
function track.rearmost(counts)
  local number = track.BAR
  while number > track.OFF and counts[number] == 0 do
    number = number - 1
  end
  return number
end

---How many pips the checkers have left to go.
---@param counts table<integer, integer>
---@return integer
function track.pips(counts)
  local pips = 0
  for number = 1, track.BAR do
    pips = pips + number * counts[number]
  end
  return pips
end

return track
