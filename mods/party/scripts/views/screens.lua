---The screens before and after a minigame.
local lists = require("tafl.lists")
local panels = require("tafl.panels")
local screens = require("screens")
local sums = require("views.sums")

local GOLD, WHITE = "#ffd24a", "#ffffff"

---@param ctx tafl.Context
---@param screen party.Screen
---@return table
local function briefing(ctx, screen)
  local game, terms = screen.game, screen.terms
  local prizes = lists.map(screen.prizes or {}, function(coins, place)
    return { chip = tafl.text("Place {}: {} coins", place, coins), icon = "coins-fill", color = GOLD }
  end)
  local stakes = lists.map(terms and screen.seats or {}, function(seat)
    return panels.player(ctx, seat, { { line = sums.terms(terms[seat]) } })
  end)
  return {
    {
      card = terms and tafl.text("Duel: {}", game) or game.title,
      icon = game,
      color = game.color,
      active = true,
      { text = tafl.describe(game), style = "heading" },
      { line = prizes },
    },
    { line = stakes },
  }
end

---@param ctx tafl.Context
---@param screen party.Screen
---@return table
local function results(ctx, screen)
  local first, second = screen.seats[1], screen.seats[2]
  local cards = lists.map(screen.seats, function(seat)
    local place, change = screen.places[seat], screen.changes[seat]
    return panels.player(ctx, seat, {
      card = tafl.text("{}. {}", place, ctx.world:player(seat).name),
      subtitle = tafl.text("{} points", screen.scores[seat]),
      active = place == 1,
      change and sums.chip(change),
    })
  end)
  local is_by_coin = second and screen.scores[first] == screen.scores[second] and screen.places[second] > 1
  return {
    { text = tafl.text("Results: {}", screen.game), style = "heading", color = GOLD },
    is_by_coin and { text = "Nothing between them: a coin decides" },
    { line = cards },
  }
end

tafl.view("notice", function(ctx)
  local screen = screens.current()
  return screen and (screen.places and results or briefing)(ctx, screen)
end)

tafl.view("overlay", function(ctx)
  local screen = screens.current()
  return screen and lists.map(screen.seats, function(seat)
    local spot, place = screen.stage[seat], screen.places and screen.places[seat]
    local has_answered = not ctx.world.mover or seat < ctx.world.mover
    local bubble = place == 1 and { icon = "trophy-fill", color = GOLD }
      or place and { text = tostring(place), color = WHITE }
      or { icon = has_answered and "thumbs-up-fill" or "dots-three", color = WHITE }
    bubble.cells = spot.bubble
    return { { entity = spot.figure, icon = ctx.world:actor(seat) }, bubble }
  end)
end)
