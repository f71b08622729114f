---What the panel says about the star.
local chase = require("chase")
local finale = require("finale")
local players = require("players")
local roads = require("board.roads")
local star = require("star")
local stops = require("stops")
local track = require("board.track")
local rules = tafl.data.party.rules.standard

local star_news = {}

local GOLD, RED = "#ffd24a", "#ff7b72"

---@param ways table<tafl.Cell, party.Way>
---@return table
local function verdict(ways)
  for _, way in pairs(ways) do
    if way.passes_star then
      return { text = "This roll reaches it", color = GOLD }
    end
  end
  return { text = "This roll does not reach it" }
end

---How a player stands, before the roll or after it.
---@param ctx tafl.Context
---@param pawn tafl.Entity
---@return table
local function prospect(ctx, pawn)
  local lacking = star.price(pawn) - pawn.coins
  if lacking > 0 then
    return { text = tafl.text("{} is {} coins short", pawn, lacking), color = RED }
  end
  local ways = stops.on_offer()
  if ways then
    return verdict(ways)
  end
  local chance = math.floor(100 * chase.chance(chase.steps(ctx, pawn)) + 0.5)
  return { stat = "Chance to reach it in one roll", value = tafl.text("{}%", chance) }
end

---@param ctx tafl.Context
---@return table card
function star_news.card(ctx)
  local title = tafl.text("Round {} of {}", ctx.world.round, ctx.options.rounds)
  local card = { card = title, icon = tafl.data.party.props.star }
  local cell, pawn = star.cell(), ctx.world:actor(ctx.world.mover or ctx.world.seat)
  if not cell and ctx.options.rounds < rules.star_first_round then
    card[1] = { text = "Too short a match for the star. Coins break a tie.", color = GOLD }
    return card
  elseif not cell then
    card[1] = { text = tafl.text("The star appears in round {}", rules.star_first_round), color = GOLD }
    return card
  end
  local price, last_round = star.price(pawn), math.min(star.leaves_in() - 1, ctx.options.rounds)
  if not roads.exist() then
    local where = track.name(ctx, cell)
    local news = tafl.text("The star is on {} until round {} ends, for {} coins", where, last_round, price)
    card[1] = { text = news, color = GOLD }
    return card
  end
  local worth = players.count(finale.star_worth(ctx), "stars")
  card.subtitle = ctx.world.round == ctx.options.rounds and "Last chance to spend your coins"
    or tafl.text("The star leaves after round {}", last_round)
  card[1] = { text = tafl.text("The star gives {} for {}", worth, players.count(price, "coins")), color = GOLD }
  card[2] = prospect(ctx, pawn)
  return card
end

---Where a pawn is: by the star if it can choose a way there, and otherwise by its tile.
---@param ctx tafl.Context
---@param pawn tafl.Entity
---@return string
function star_news.whereabouts(ctx, pawn)
  local steps, where = chase.steps(ctx, pawn), track.name(ctx, pawn.cell)
  if steps then
    return tafl.text("{} steps from the star", steps)
  elseif roads.exist() and star.cell() then
    return "Cut off: stop on a purple tile"
  elseif roads.exist() and not pawn.backwards then
    return pawn.cell == track.start() and "At the start" or tafl.text("On tile {}", where)
  end
  return pawn.backwards and tafl.text("{}, going backwards", where) or where
end

return star_news
