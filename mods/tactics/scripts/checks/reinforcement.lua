local ground = require("checks.ground")

---@param wave tafl.Row
---@return string? problem
---@return string? column
return function(wave)
  return ground.check_posts(wave.battle.board, wave.deployment), "deployment"
end
