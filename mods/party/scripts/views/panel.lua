---The side panel: the round, the minigame, the players and the market.
local contest = require("contest")
local lists = require("tafl.lists")
local market = require("market")
local panels = require("tafl.panels")
local players = require("players")
local shop = require("views.shop")
local star_news = require("views.star_news")
local sums = require("views.sums")
local party = tafl.data.party

local player_card = tafl.slot("player_card")

local GOLD = "#ffd24a"

---While it runs, its own news and what the viewer has at stake; afterwards, its places.
---@param ctx tafl.Context
---@param play party.Contest
---@return table
local function minigame_card(ctx, play)
  local game, is_running = play.game, contest.is_running()
  local stakes = tafl.vars.terms and ctx.seat and tafl.vars.terms[ctx.seat]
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
    is_running and stakes and sums.terms(stakes),
    { line = places },
    is_running and game.script.panel and game.script.panel(ctx:with({ row = game }), play),
  }
end

---@param ctx tafl.Context
---@param pawn tafl.Entity
---@return table
local function pawn_card(ctx, pawn)
  return panels.player(ctx, pawn.owner, {
    -- A minigame needs the room.
    subtitle = not contest.is_running() and star_news.whereabouts(ctx, pawn) or nil,
    active = pawn.owner == contest.active_seat(ctx),
    {
      line = {
        { chip = players.count(pawn.stars, "stars"), icon = "star-fill", color = GOLD },
        { chip = players.count(pawn.coins, "coins"), icon = "coins" },
        shop.gift_chip(pawn),
        player_card:fill({ entity = pawn }),
      },
    },
  })
end

---@param ctx tafl.Context
---@return table
local function market_prices(ctx)
  local prices = lists.map(party.market, function(bundle)
    local price = market.price(ctx.world:actor(ctx.world.seat), bundle)
    return { chip = tafl.text("{} for {}", bundle.stars, price), icon = "star-fill", color = GOLD }
  end)
  return { line = prices }
end

---@param drawn { entity: tafl.Entity, card: tafl.Row }
---@return table
local function event_card(drawn)
  local card = drawn.card
  local subtitle = tafl.text("Last event, drawn by {}", drawn.entity)
  return { card = card.title, subtitle = subtitle, icon = card, color = card.color,
    { text = tafl.describe(card), style = "faint" } }
end

---@param ctx tafl.Context
---@return table[]
local function offers_and_news(ctx)
  if shop.is_open(ctx) then
    local item_prices = { line = shop.price_chips(ctx) }
    return { card = "Items and market", icon = party.scenery.stall, item_prices, market_prices(ctx) }
  end
  local play, drawn = contest.latest(), tafl.vars.last_event
  -- There is room for one piece of news. A round begins with the minigame that ended the last one.
  local shows_places = play and (ctx.world.seat == 1 or not drawn)
  return {
    { card = "Star market", icon = party.scenery.stall, market_prices(ctx) },
    shows_places and minigame_card(ctx, play) or drawn and event_card(drawn),
  }
end

tafl.view("panel", function(ctx)
  local is_running = contest.is_running()
  return {
    is_running and minigame_card(ctx, contest.latest()) or star_news.card(ctx),
    lists.map(players.pawns(ctx), function(pawn)
      return pawn_card(ctx, pawn)
    end),
    not is_running and offers_and_news(ctx),
  }
end)
