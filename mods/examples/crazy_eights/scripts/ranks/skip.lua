local turns = require("tafl.turns")

---@param ctx tafl.Context
return function(ctx)
  local skipped = ctx.seat % ctx.world.seat_count + 1
  ctx.show.text("{} is skipped", ctx.world:player(skipped).name)
  turns.pass_to_next(ctx, function(seat) return seat ~= skipped end)
end
