---The game's rules, with handlers such as an add-on has. A test file cannot register those itself.
local rules = require("rules")

-- Closes the cell in `tafl.vars.closed`, and adds `tafl.vars.mud` to every other step.
tafl.modify("tactics.step_cost", function(ctx)
  if ctx.cell == tafl.vars.closed then
    ctx:forbid("Closed")
  elseif tafl.vars.mud then
    ctx:add(tafl.vars.mud, "Mud")
  end
end)

-- Revives the unit in `tafl.vars.revived`, and removes the one in `tafl.vars.banished`.
tafl.on("defeat", function(ctx)
  if ctx.entity == tafl.vars.revived then
    ctx.entity.hp = 5
  elseif ctx.entity == tafl.vars.banished then
    ctx.entity:remove()
  end
end)

-- Shields the unit in `tafl.vars.shielded` from being picked as a target.
tafl.modify("allowed_target", function(ctx)
  if ctx.targets[4] and ctx.targets[4] == tafl.vars.shielded then
    ctx:forbid("Shielded")
  end
end)

return rules
