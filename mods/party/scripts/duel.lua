---A random minigame between two players, which always has a winner.
local contest = require("contest")

local duel = {}

local READING_SECONDS = 1

local duel_won = tafl.event("duel_won")

---Who won the latest duel, for a step left pending after `duel.fight`.
---@param ctx tafl.Context
---@return tafl.Entity winner
---@return tafl.Entity loser
function duel.result(ctx)
  return ctx.world:actor(tafl.vars.duel.winner), ctx.world:actor(tafl.vars.duel.loser)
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
  ctx.show.banner("{} wins the duel", victor)
  ctx.show.text("{} wins the duel against {}", victor, loser)
  ctx.show.pause(READING_SECONDS)
  duel_won:emit({ winner = victor, loser = loser })
end)

---@param ctx tafl.Context
---@param first tafl.Entity
---@param second tafl.Entity
function duel.fight(ctx, first, second)
  local seats = { math.min(first.owner, second.owner), math.max(first.owner, second.owner) }
  local game = ctx.dice:pick(contest.games("duel"))
  ctx.show.flash({ first.cell, second.cell }, "party_duel")
  ctx.show.banner("{} duels {}", first, second)
  ctx.show.text("{} duels {}", first, second)
  ctx.show.pause(READING_SECONDS)
  if game then
    contest.play(ctx, game, seats)
  end
  ctx.world:later(decide, { seats = seats, game = game })
end

return duel
