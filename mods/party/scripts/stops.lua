---The tiles on which a roll lets the active player stop, and what would come of each.
local chase = require("chase")
local lists = require("tafl.lists")
local players = require("players")
local roads = require("board.roads")
local star = require("star")
local party = tafl.data.party

local stops = {}

---Asks the actor where to stop.
---@param ctx tafl.Context
---@param lengths table<integer, true> The steps that it may walk.
---@param prompt string
function stops.offer(ctx, lengths, prompt)
  local ways, goal = {}, star.cell()
  for _, way in ipairs(roads.ways(ctx, ctx.actor, lengths)) do
    local stop = way.cells[#way.cells]
    way.passes_star = lists.index_of(way.cells, goal) ~= nil
    -- Of two ways to one tile, the one by the star is meant.
    if not ways[stop] or way.passes_star then
      ways[stop] = way
    end
  end
  if next(ways) then
    tafl.vars.stops = ways
    ctx.world:ask({ seat = ctx.seat, actions = { party.actions.choose_stop }, prompt = prompt })
  end
end

---@return table<tafl.Cell, party.Way>? ways The way to each stop, while the player chooses.
function stops.on_offer()
  return tafl.vars.stops
end

---@param stop tafl.Cell
---@return party.Way? way Nil unless that tile is on offer.
function stops.way_to(stop)
  return tafl.vars.stops and tafl.vars.stops[stop]
end

---Ends the choice.
---@param stop tafl.Cell
---@return party.Way
function stops.take(stop)
  local way = tafl.vars.stops[stop]
  tafl.vars.stops = nil
  return way
end

---@param pawn tafl.Entity
---@param way party.Way
---@return boolean
function stops.buys_star(pawn, way)
  return way.passes_star == true and pawn.coins >= star.price(pawn)
end

---@param ctx tafl.Context
---@param way party.Way
---@return integer? steps From its end to the star.
function stops.steps_left(ctx, way)
  local last = #way.cells
  return chase.steps(ctx, { cell = way.cells[last], backwards = way.backwards[last] })
end

---Whom a pawn would duel first on a tile.
---@param ctx tafl.Context
---@param pawn tafl.Entity
---@param stop tafl.Cell
---@return tafl.Entity?
function stops.opponent(ctx, pawn, stop)
  if ctx.world.round < party.rules.standard.duel_first_round or not ctx.world:at(stop) then
    return nil
  end
  return lists.find(players.pawns(ctx, pawn), function(rival)
    return rival.cell == stop
  end)
end

return stops
