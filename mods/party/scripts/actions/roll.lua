local movement = require("movement")
local rules = tafl.data.party.rules.standard

local WIND_UP_SECONDS = 0.1

local steps = tafl.query("steps")

---@param ctx tafl.Context
return function(ctx)
  local faces, sum = {}, 0
  for die = 1, rules.dice do
    faces[die] = ctx.dice:roll(rules.die_sides)
    sum = sum + faces[die]
  end
  -- After a pause the way ahead stays outlined while the dice tumble.
  ctx.show.pause(WIND_UP_SECONDS)
  ctx.show.dice(table.unpack(faces))
  ctx.show.text("{} rolls {}", ctx.actor, table.concat(faces, " + "))
  local distance = math.floor((steps:ask(sum, { entity = ctx.actor })))
  if distance > 0 then
    movement.move(ctx, ctx.actor, distance)
  end
  ctx.world:pass_turn()
end
