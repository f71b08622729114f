local perch = require("perch")
local star = require("star")

---@param ctx tafl.Context
return function(ctx)
  if star.cell() then
    star.put(ctx, perch.ahead_of(ctx, star.cell(), ctx.actor), ctx.world.round + 1)
  else
    ctx.show.text("The star has not appeared yet")
  end
end
