local lists = require("tafl.lists")
local reach = require("reach")

---A power that needs a rival in range gains its `worth` wherever one is.
---@type maze_race.Gain
return function(ctx)
  local rivals = lists.map(ctx.world:entities({ tag = "hero", except = ctx.actor }), function(rival)
    return reach.is_fair_game(ctx, rival) and rival.cell or nil
  end)
  return function(cell)
    for _, rival in ipairs(rivals) do
      if reach.covers(ctx, cell, rival) then
        return ctx.row.worth
      end
    end
    return 0
  end
end
