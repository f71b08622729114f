local clock = require("clock")
local modes = require("modes")
local run = require("run")
local rules = tafl.data.rooms.rules.standard

---@param ctx tafl.Context
---@return tafl.Items
return function(ctx)
  local state, has_won = run.state(), #(ctx.world.winners or {}) > 0
  return {
    not modes.is_endless(ctx) and { stat = "Result", value = has_won and "Won" or "Lost" },
    { stat = "Score", value = state.score },
    has_won and rules.finish_factor > 1 and { stat = "Finish bonus, included", value = "×" .. rules.finish_factor },
    { stat = "Level", value = state.room.level },
    { stat = "Time", value = clock.format(state.tick) },
    { stat = "Rooms cleared", value = state.room.depth },
    { stat = "Damage taken", value = state.damage_taken },
  }
end
