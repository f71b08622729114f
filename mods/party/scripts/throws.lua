---The dice of a move.
local chase = require("chase")
local turns = require("tafl.turns")
local rules = tafl.data.party.rules.standard

local throws = {}

local WIND_UP_SECONDS, GLANCE_SECONDS = 0.1, 0.35

local dice_thrown = tafl.event("dice_thrown")

---Only the roller watches the dice tumble. The others just get the number, so that bots keep nobody waiting.
---@param ctx tafl.Context
---@param faces integer[]
local function show(ctx, faces)
  local roller, others = ctx.show.to(ctx.seat), ctx.show.to(turns.seats(ctx, ctx.seat))
  -- After a pause the way ahead stays marked while the dice tumble.
  roller.pause(WIND_UP_SECONDS)
  roller.dice(table.unpack(faces))
  others.sound("dice")
  others.float(ctx.actor.cell, table.concat(faces, " + "))
  others.pause(GLANCE_SECONDS)
  ctx.show.text("{} rolls {}", ctx.actor, table.concat(faces, " + "))
end

---Rolls for the actor.
---@param ctx tafl.Context
---@return integer[] faces
function throws.roll(ctx)
  local throw = { entity = ctx.actor, faces = {} }
  for die = 1, chase.dice() do
    throw.faces[die] = ctx.dice:roll(rules.die_sides)
  end
  dice_thrown:emit(throw)
  show(ctx, throw.faces)
  return throw.faces
end

return throws
