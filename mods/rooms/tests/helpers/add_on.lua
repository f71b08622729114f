---The game's rules, with handlers such as an add-on has. A test file cannot register those itself.
local rules = require("rules")

-- Jams the trap in `tafl.vars.jammed`.
tafl.before("rooms.trap_triggered", function(ctx)
  ctx.cancelled = ctx.trap == tafl.vars.jammed
end)

return rules
