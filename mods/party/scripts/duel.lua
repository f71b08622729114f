---A random minigame between two players, which always has a winner.
local contest = require("contest")
local lineup = require("lineup")
local screens = require("screens")
local rules = tafl.data.party.rules.standard

local duel = {}

local ARRIVAL_SECONDS, READING_SECONDS = 0.1, 1

local duel_won = tafl.event("duel_won")

---Who won the latest duel, for a step left pending after `duel.fight`.
---@param ctx tafl.Context
---@return tafl.Entity winner
---@return tafl.Entity loser
function duel.result(ctx)
  return ctx.world:actor(tafl.vars.duel.winner), ctx.world:actor(tafl.vars.duel.loser)
end

---@param ctx tafl.Context
---@param winner integer
---@param loser integer
local function show_results(ctx, winner, loser)
  local terms, changes = tafl.vars.terms, {}
  if terms then
    local loss = terms[loser].loss
    changes[winner], changes[loser] = terms[winner].gain, { currency = loss.currency, amount = -loss.amount }
  end
  screens.results(ctx, contest.latest(), { [winner] = 1, [loser] = 2 }, changes)
end

local decide = tafl.step("decide_duel", function(ctx)
  local seats = ctx.data.seats
  local places = ctx.data.game and contest.latest().places or {}
  local first, second = seats[1], seats[2]
  local winner
  if places[first] == places[second] then
    ctx.show.text("Nothing between them: a coin decides")
    ctx.show.sound("coin")
    winner = ctx.dice:pick({ first, second })
  else
    winner = places[first] < places[second] and first or second
  end
  tafl.vars.duel = { winner = winner, loser = winner == first and second or first }
  local victor, loser = duel.result(ctx)
  ctx.show.text("{} wins the duel against {}", victor, loser)
  if rules.minigame_screens and ctx.data.game then
    show_results(ctx, victor.owner, loser.owner)
  else
    ctx.show.banner("{} wins the duel", victor)
    ctx.show.pause(READING_SECONDS)
  end
  tafl.vars.terms = nil
  duel_won:emit({ winner = victor, loser = loser })
end)

---@param ctx tafl.Context
---@param first tafl.Entity
---@param second tafl.Entity
---@param terms? party.Terms To show. The caller pays them out.
function duel.fight(ctx, first, second, terms)
  local seats = { math.min(first.owner, second.owner), math.max(first.owner, second.owner) }
  local game = ctx.dice:pick(contest.games("duel"))
  ctx.show.flash({ first.cell, second.cell }, "party_duel")
  ctx.show.pause(ARRIVAL_SECONDS)
  ctx.show.banner("{} duels {}", first, second)
  ctx.show.text("{} duels {}", first, second)
  if game then
    local order = lineup.order(ctx, seats)
    tafl.vars.terms = rules.minigame_screens and terms or nil
    screens.brief(ctx, { game = game, seats = order, terms = terms })
    contest.play(ctx, game, order)
  end
  ctx.world:later(decide, { seats = seats, game = game })
end

return duel
