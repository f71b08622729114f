---The players' pieces.
local lists = require("tafl.lists")
local data = tafl.data.dungeon
local rules = data.rules.standard

local heroes = {}

---The corner where a seat begins.
---@param ctx tafl.Context
---@param seat integer
---@return tafl.Cell
function heroes.start(ctx, seat)
  local board, seats = ctx.board, ctx.world.seat_count
  local start = lists.least(data.starts, function(row)
    return #row.corners >= seats and #row.corners or nil
  end) or error(("no row of dungeon.starts has %d corners"):format(seats))
  local corner = start.corners[seat]
  return board:cell(corner:find("left") and 1 or board.width - 2, corner:find("top") and 1 or board.height - 2)
end

---@param ctx tafl.Context
---@param seat integer
---@param class tafl.Row
function heroes.spawn(ctx, seat, class)
  local fields = { owner = seat, energy = rules.starting_energy, mana = rules.starting_mana }
  ctx.world:set_actor(seat, ctx.world:spawn(class, heroes.start(ctx, seat), fields))
end

---In seat order.
---@param ctx tafl.Context
---@param except? tafl.Entity
---@return tafl.Entity[]
function heroes.all(ctx, except)
  return ctx.world:entities({ tag = "hero", except = except })
end

return heroes
