local movement = require("movement")
local roads = require("board.roads")
local stops = require("stops")
local throws = require("throws")

local steps = tafl.query("steps")

---@param ctx tafl.Context
---@param rolled integer
---@return integer
local function distance(ctx, rolled)
  return math.floor((steps:ask(rolled, { entity = ctx.actor })))
end

---@param ctx tafl.Context
return function(ctx)
  local faces, sum = throws.roll(ctx), 0
  for _, face in ipairs(faces) do
    sum = sum + face
  end
  local furthest = distance(ctx, sum)
  if roads.exist() then
    local lengths = { [furthest] = true }
    for _, face in ipairs(faces) do
      lengths[distance(ctx, face)] = true
    end
    local prompt = tafl.text("You rolled {}. Walk one die or their sum: click a lit tile", table.concat(faces, " + "))
    stops.offer(ctx, lengths, prompt)
  elseif furthest > 0 then
    movement.move(ctx, ctx.actor, furthest)
  end
  ctx.world:pass_turn()
end
