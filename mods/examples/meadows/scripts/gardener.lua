local fields = require("fields")

local lay = tafl.data.core.actions.lay

---@param ctx tafl.Context
return function(ctx)
  local world, best, most = ctx.world, {}, -math.huge
  for _, tile in ipairs(world:targets(lay)) do
    for _, cell in ipairs(world:targets(lay, tile) or {}) do
      for _, rotation in ipairs(world:targets(lay, tile, cell)) do
        local worth = 0
        for _, field in ipairs(fields.foresee(ctx, tile, cell, rotation)) do
          -- An open field is as much a gift to the next player.
          worth = worth + (field.open_edges == 0 and field.points or field.points / 4)
        end
        if worth > most then
          best, most = { tile, cell, rotation }, worth
        end
      end
    end
  end
  return lay, table.unpack(best)
end
