local hit = require("gains.hit")
local walls = require("walls")

---A blow gains what it does to a rival, or else what an open wall saves. The gap must still be walked through.
---@type maze_race.Gain
return function(ctx, steps_from)
  local hit_from = hit(ctx)
  return function(cell)
    return math.max(hit_from(cell), walls.best_short_cut(ctx, cell, steps_from) - walls.CROSSING)
  end
end
