---The game's rules, with handlers such as an add-on has. A test file cannot register those itself.
local rules = require("rules")

-- Jams the find in `tafl.vars.jammed`.
tafl.before("maze_race.find_triggered", function(ctx)
  ctx.cancelled = ctx.find == tafl.vars.jammed
end)

return rules
