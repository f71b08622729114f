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
  local stakes = terms and lists.map(screen.seats, function(seat)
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
    stakes and { line = stakes },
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

---Over a player's head: their place, or before the minigame whether they are ready.
---@param ctx tafl.Context
---@param screen party.Screen
---@param seat integer
---@return table
local function bubble(ctx, screen, seat)
  local cell = screen.stage[seat].bubble
  if not screen.places then
    -- The seats are asked in order.
    local is_ready = seat < (ctx.world.mover or 0)
    return { cells = cell, icon = is_ready and "thumbs-up-fill" or "dots-three", color = WHITE }
  elseif screen.places[seat] == 1 then
    return { cells = cell, icon = "trophy-fill", color = GOLD }
  end
  return { cells = cell, text = tostring(screen.places[seat]), color = WHITE }
end

tafl.view("overlay", function(ctx)
  local screen = screens.current()
  return screen and lists.map(screen.seats, function(seat)
    return { { entity = screen.stage[seat].figure, icon = ctx.world:actor(seat) }, bubble(ctx, screen, seat) }
  end)
end)
