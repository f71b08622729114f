local walls = require("walls")

---A step through a wall gains all that the far side is nearer.
---@type maze_race.Gain
return function(ctx, steps_from)
  return function(cell)
    return (walls.best_short_cut(ctx, cell, steps_from))
  end
end
