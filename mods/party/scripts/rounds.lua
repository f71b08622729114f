---What follows a round: a minigame for prizes, or the end of the match.
local contest = require("contest")
local lists = require("tafl.lists")
local players = require("players")
local tallies = require("tafl.tallies")
local turns = require("tafl.turns")
local party = tafl.data.party

local rounds = {}

local prize = tafl.query("prize")

---@param ctx tafl.Context
---@return boolean
function rounds.is_last(ctx)
  return ctx.world.round >= ctx.options.rounds
end

---@param ctx tafl.Context
---@param play party.Contest
local function honour_winners(ctx, play)
  local winners = lists.filter(players.pawns(ctx), function(pawn)
    return play.places[pawn.owner] == 1
  end)
  for _, pawn in ipairs(winners) do
    tallies.add(pawn, "minigames_won")
  end
  ctx.show.banner(#winners == 1 and tafl.text("{} wins the minigame", winners[1]) or "A tie for first place")
end

local pay_prizes = tafl.step("pay_prizes", function(ctx)
  local play = contest.latest()
  local prizes = lists.filter(party.prizes, function(row)
    return row.players == ctx.world.seat_count
  end)[1]
  honour_winners(ctx, play)
  for _, pawn in ipairs(players.pawns(ctx)) do
    local place = play.places[pawn.owner]
    local coins = prize:ask(prizes and prizes.coins[place] or 0, { entity = pawn, place = place, game = play.game })
    players.gain(ctx:with({ row = play.game }), pawn, "coins", math.floor(coins))
  end
end)

---@param ctx tafl.Context
---@param game tafl.Row
function rounds.play_minigame(ctx, game)
  contest.play(ctx, game, turns.seats(ctx))
  ctx.world:later(pay_prizes)
end

---@param ctx tafl.Context
local function ask_for_minigame(ctx)
  local last = ctx.world:actor(1)
  for _, pawn in ipairs(players.pawns(ctx)) do
    last = players.is_ahead(last, pawn) and pawn or last
  end
  local prompt = "You are trailing, so you pick the minigame"
  ctx.world:ask({ seat = last.owner, actions = { party.actions.pick_minigame }, prompt = prompt })
end

---@param ctx tafl.Context
local function finish_match(ctx)
  local best = players.standings(ctx)[1]
  local winners = lists.map(players.pawns(ctx), function(pawn)
    return not players.is_ahead(best, pawn) and pawn.owner or nil
  end)
  ctx.world:finish({ winners = winners, reason = players.holdings(best) })
end

---@param ctx tafl.Context
function rounds.close(ctx)
  if rounds.is_last(ctx) then
    finish_match(ctx)
  elseif #contest.games("round") > 0 then
    ask_for_minigame(ctx)
  end
end

tafl.on("round_start", function(ctx)
  if rounds.is_last(ctx) then
    ctx.show.banner("Last round!")
  end
end)

return rounds
