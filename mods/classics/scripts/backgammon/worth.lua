---What a position is worth to the computer, in pips.
local track = require("backgammon.track")

---What holding each point is worth, by its owner's numbers: most in and before the home, and as an anchor.
local POINTS = { 1, 3, 5, 7, 9, 9, 6, 4, 3, 2, 2, 1, 2, 0, 0, 0, 0, 3, 3, 5, 4, 3, 2, 2 }
---Of the 36 rolls, how many reach a checker that is so many pips away, if nothing blocks them.
local SHOTS = { 11, 12, 14, 15, 15, 17, 6, 6, 5, 3, 2, 3 }

local worth = {}

---The rough chance that a lone checker is hit in the next turn.
---@param number integer
---@param rival table<integer, integer>
---@return number
local function risk(number, rival)
  local missed = 1
  for distance = 1, math.min(#SHOTS, number) do
    if rival[track.BAR - number + distance] > 0 then
      missed = missed * (1 - SHOTS[distance] / 36)
    end
  end
  return 1 - missed
end

---What a seat's points are worth, less what its lone checkers stand to lose.
---@param own table<integer, integer>
---@param rival table<integer, integer>
---@param exposure number How much of that danger counts.
---@return number
local function structure(own, rival, exposure)
  local sum, wall = -5 * own[track.BAR], 0
  local passed = track.BAR - track.rearmost(rival)
  for number = 1, 24 do
    local count = own[number]
    wall = count >= 2 and number > passed and wall + 1 or 0
    if count >= 2 then
      sum = sum + POINTS[number] + math.max(wall - 1, 0) - 0.5 * math.max(count - 3, 0)
    elseif count == 1 then
      sum = sum - exposure * risk(number, rival) * (track.BAR - number + 8)
    end
  end
  return sum
end

---What a seat has left to do. Each checker wastes some pips as it is borne off, and those outside hold up the rest.
---@param counts table<integer, integer>
---@return number
local function way_left(counts)
  local way = track.pips(counts) - 2 * counts[track.OFF]
  for number = track.HOME + 1, track.BAR do
    way = way + counts[number] * (0.5 + 0.004 * number * number)
  end
  return way
end

---How far a seat is ahead, if its rival is the next to roll.
---@param seat integer
---@return number
function worth.lead(seat)
  local own, rival = track.counts(seat), track.counts(3 - seat)
  local lead = way_left(rival) - way_left(own)
  -- Once the checkers have passed each other, it is only a race.
  if track.rearmost(own) + track.rearmost(rival) > track.BAR then
    lead = lead + structure(own, rival, 1) - structure(rival, own, 0.2)
  end
  return lead
end

return worth
