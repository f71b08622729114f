---Points: all of them are multiplied by the level of the room in which they are earned.
local tallies = require("tafl.tallies")
local rules = tafl.data.rooms.rules.standard

local score = {}

---@param room rooms.Room
---@return integer
function score.multiplier(room)
  return 1 + room.level
end

---What is left of a room's speed bonus, before the multiplier.
---@param room rooms.Room
---@return integer
function score.speed_bonus(room)
  return rules.speed_bonus * math.max(0, rules.speed_ticks - (room.ticks or 0)) // rules.speed_ticks
end

---Wears the speed bonus down. Studying a room from its entrance is free.
---@param runner tafl.Entity
function score.count_tick(runner)
  local room = tafl.vars.room
  if rules.speed_bonus > 0 and runner.cell ~= room.entrance then
    tallies.add(room, "ticks")
  end
end

---The player's best score before this run, if there is one.
---@param ctx tafl.Context
---@return integer?
function score.best(ctx)
  local best = ctx.options.records and ctx.options.records.best_score
  return best and math.floor(best)
end

---@param ctx tafl.Context
---@param points integer
function score.add(ctx, points)
  local before, best = tafl.vars.score, score.best(ctx)
  tafl.vars.score = before + points
  if best and before <= best and before + points > best then
    -- Not a banner, which would hide the room while the world moves on.
    ctx.show.text("You have passed your best score")
    ctx.show.sound("coin")
  end
end

return score
