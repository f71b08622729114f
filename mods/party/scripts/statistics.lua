---Tallies for the end screen, and metrics for the lab.
local finale = require("finale")
local lists = require("tafl.lists")
local players = require("players")
local tallies = require("tafl.tallies")
local party = tafl.data.party

---@param cause tafl.Row
---@return string
local function source_of(cause)
  return tafl.is(cause, party.minigames) and "prizes" or cause == party.actions.buy_stars and "market" or cause.id
end

tafl.on("stat_change", function(ctx)
  if ctx.cause and ctx.amount ~= 0 and tafl.is(ctx.entity, party.pawns) then
    local name = ("%s_%s.%s"):format(ctx.stat, ctx.amount > 0 and "gained" or "lost", source_of(ctx.cause))
    ctx.record(name, math.abs(ctx.amount))
  end
end)

tafl.on("party.tile_effect", function(ctx)
  ctx.record("landings", 1, { cell = ctx.entity.cell })
end)

tafl.on("party.event_drawn", function(ctx)
  ctx.record("events." .. ctx.card.id)
end)

tafl.on("party.star_bought", function(ctx)
  tallies.add(ctx.entity, "stars_caught", ctx.stars)
  ctx.record("catches")
  ctx.record("stars_caught", ctx.stars, { cell = ctx.entity.cell })
end)

tafl.on("party.minigame_end", function(ctx)
  ctx.record("minigames." .. ctx.contest.game.id)
  local play = ctx.contest
  local winners = lists.filter(play.seats, function(seat)
    return play.places[seat] == 1
  end)
  for _, seat in ipairs(winners) do
    ctx.record("first_places.seat_" .. seat, 1 / #winners)
  end
end)

tafl.on("party.duel_won", function(ctx)
  tallies.add(ctx.winner, "duels_won")
  ctx.record("duels")
end)

tafl.on("round_end", function(ctx)
  local standings = players.standings(ctx)
  ctx.record("lead_in_stars", standings[1].stars - standings[2].stars, { at = ctx.world.round })
end, { priority = 1 })

tafl.on("round_start", function(ctx)
  if ctx.world.round == finale.first_round(ctx) then
    tafl.vars.before_finale = players.standings(ctx)
  end
end)

tafl.on("match_end", function(ctx)
  local earlier = tafl.vars.before_finale
  if earlier then
    ctx.record("won_from_place." .. lists.index_of(earlier, players.standings(ctx)[1]))
  end
end)
