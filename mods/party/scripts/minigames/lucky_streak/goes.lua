---Whose go is over. When the players roll in turns, the state's `out` holds those who have stopped or gone bust.
local lists = require("tafl.lists")

local goes = {}

---@param play party.Contest
---@param seat integer
function goes.finish(play, seat)
  if play.state.out then
    play.state.out[seat] = true
  end
end

---Whether a rival's score is final, at a moment when `mover` decides.
---@param play party.Contest
---@param rival integer
---@param mover integer
---@return boolean
function goes.is_over(play, rival, mover)
  if play.state.out then
    return play.state.out[rival] == true
  end
  return lists.index_of(play.seats, rival) < lists.index_of(play.seats, mover)
end

return goes
