---The side panel: the round, the minigame, the players and the market.
local contest = require("contest")
local lists = require("tafl.lists")
local market = require("market")
local panels = require("tafl.panels")
local players = require("players")
local star = require("star")
local track = require("board.track")
local party = tafl.data.party
local rules = party.rules.standard

local player_card = tafl.slot("player_card")

local GOLD = "#ffd24a"

---@param ctx tafl.Context
---@return string
local function star_news(ctx)
  local cell = star.cell()
  if not cell then
    return tafl.text("The star appears in round {}", rules.star_first_round)
  end
  local where, price = track.name(ctx, cell), star.price(ctx.world:actor(ctx.world.seat))
  local last_round = math.min(star.leaves_in() - 1, ctx.options.rounds)
  return tafl.text("The star is on {} until round {} ends, for {} coins", where, last_round, price)
end

---@param ctx tafl.Context
---@return table
local function round_card(ctx)
  return {
    card = tafl.text("Round {} of {}", ctx.world.round, ctx.options.rounds),
    icon = party.props.star,
    { text = star_news(ctx), color = GOLD },
  }
end

---While it runs, its rules; afterwards, its places.
---@param ctx tafl.Context
---@param play party.Contest
---@return table
local function minigame_card(ctx, play)
  local game, is_running = play.game, contest.is_running()
  local seats = play.places and { table.unpack(play.seats) } or {}
  table.sort(seats, function(first, second)
    return play.places[first] < play.places[second]
  end)
  local places = lists.map(seats, function(seat)
    local player = ctx.world:player(seat)
    local label = tafl.text("{}. {}", play.places[seat], player.name)
    return { stat = label, value = play.scores[seat], color = player.color }
  end)
  return {
    card = game.title,
    subtitle = is_running and "Now playing" or "Last minigame",
    icon = game,
    color = game.color,
    active = is_running,
    is_running and { text = tafl.describe(game) },
    { line = places },
    is_running and game.script.panel and game.script.panel(ctx:with({ row = game }), play),
  }
end

---@param ctx tafl.Context
---@param pawn tafl.Entity
---@return table
local function pawn_card(ctx, pawn)
  local where = track.name(ctx, pawn.cell)
  where = pawn.backwards and tafl.text("{}, going backwards", where) or where
  return panels.player(ctx, pawn.owner, {
    -- A minigame needs the room for its rules.
    subtitle = not contest.is_running() and where or nil,
    active = pawn.owner == contest.active_seat(ctx),
    {
      line = {
        { chip = players.count(pawn.stars, "stars"), icon = "star-fill", color = GOLD },
        { chip = players.count(pawn.coins, "coins"), icon = "coins" },
        player_card:fill({ entity = pawn }),
      },
    },
  })
end

---@param ctx tafl.Context
---@return table
local function market_card(ctx)
  local prices = lists.map(party.market, function(bundle)
    local price = market.price(ctx.world:actor(ctx.world.seat), bundle)
    return { chip = tafl.text("{} for {}", bundle.stars, price), color = GOLD }
  end)
  return { card = "Star market", icon = party.scenery.stall, { line = prices } }
end

---@param drawn { entity: tafl.Entity, card: tafl.Row }
---@return table
local function event_card(drawn)
  local card = drawn.card
  local subtitle = tafl.text("Last event, drawn by {}", drawn.entity)
  return { card = card.title, subtitle = subtitle, icon = card, color = card.color,
    { text = tafl.describe(card), style = "faint" } }
end

tafl.view("panel", function(ctx)
  local play, is_running, drawn = contest.latest(), contest.is_running(), tafl.vars.last_event
  -- There is room for one piece of news. A round begins with the minigame that ended the last one.
  local shows_places = play and (ctx.world.seat == 1 or not drawn)
  return {
    is_running and minigame_card(ctx, play) or round_card(ctx),
    lists.map(players.pawns(ctx), function(pawn)
      return pawn_card(ctx, pawn)
    end),
    not is_running and {
      market_card(ctx),
      shows_places and minigame_card(ctx, play) or drawn and event_card(drawn),
    },
  }
end)
