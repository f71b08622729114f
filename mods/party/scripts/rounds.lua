---What follows a round: a minigame for prizes, or the end of the match.
local contest = require("contest")
local lineup = require("lineup")
local lists = require("tafl.lists")
local players = require("players")
local screens = require("screens")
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
  local announce = party.rules.standard.minigame_screens and ctx.show.text or ctx.show.banner
  announce(#winners == 1 and tafl.text("{} wins the minigame", winners[1]) or "A tie for first place")
end

---@param ctx tafl.Context
---@return integer[] coins By place.
local function prize_list(ctx)
  local prizes = lists.find(party.prizes, function(row)
    return row.players == ctx.world.seat_count
  end)
  return prizes and { table.unpack(prizes.coins) } or {}
end

---@param ctx tafl.Context
---@param play party.Contest
---@param pawn tafl.Entity
---@return integer coins
local function prize_of(ctx, play, pawn)
  local place = play.places[pawn.owner]
  return math.floor((prize:ask(prize_list(ctx)[place] or 0, { entity = pawn, place = place, game = play.game })))
end

local show_results = tafl.step("show_results", function(ctx)
  local play, changes = contest.latest(), {}
  for seat, pawn in ipairs(players.pawns(ctx)) do
    changes[seat] = { currency = "coins", amount = prize_of(ctx, play, pawn) }
  end
  screens.results(ctx, play, play.places, changes)
end)

local pay_prizes = tafl.step("pay_prizes", function(ctx)
  local play = contest.latest()
  honour_winners(ctx, play)
  for _, pawn in ipairs(players.pawns(ctx)) do
    players.gain(ctx:with({ row = play.game }), pawn, "coins", prize_of(ctx, play, pawn))
  end
end)

---@param ctx tafl.Context
---@param game tafl.Row
function rounds.play_minigame(ctx, game)
  local order = lineup.order(ctx, turns.seats(ctx))
  screens.brief(ctx, { game = game, seats = order, prizes = prize_list(ctx) })
  contest.play(ctx, game, order)
  if party.rules.standard.minigame_screens then
    ctx.world:later(show_results)
  end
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
    return finish_match(ctx)
  end
  lineup.draw_menu(ctx)
  if #lineup.menu() > 0 then
    ask_for_minigame(ctx)
  end
end

tafl.on("round_start", function(ctx)
  if rounds.is_last(ctx) then
    ctx.show.banner("Last round!")
  end
end)

return rounds
