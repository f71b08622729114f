---The enemy: each unit does as its row of `behaviours` says.
local behaviours = require("behaviours")
local plans = require("bots.plans")

-- Idle units make no move of their own, so that the player need not watch each of them wait.
return plans.bot(function(ctx)
  for _, unit in ipairs(tafl.vars.queue) do
    local behaviour = unit.exists and not unit.has_acted and behaviours.of(unit)
    local plan = behaviour and behaviour.script(ctx:with({ actor = unit, row = behaviour }))
    if plan then
      return plan
    end
  end
end)
