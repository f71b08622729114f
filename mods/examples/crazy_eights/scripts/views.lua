-- The screen. A view reads only what its seat may, so it cannot show a rival's hand even by mistake.
local lists = require("tafl.lists")
local matching = require("matching")
local piles = require("piles")

local play = tafl.data.core.actions.play

---@return tafl.Card
local function top_card()
  local top, suit = piles.top(), tafl.vars.suit
  return {
    card = top,
    subtitle = "Top card",
    icon = top,
    color = top.color,
    { chip = tafl.text("Follow {}", suit), icon = suit, color = suit.color },
  }
end

---@param ctx tafl.Context
---@param card tafl.Row
---@return tafl.Card
local function held_card(ctx, card)
  local reason = matching.refusal(card)
  local playable = not reason and ctx.seat == ctx.world.mover and lists.index_of(ctx.world:actions(), play) ~= nil
  return {
    card = card.rank,
    subtitle = card.suit,
    icon = card,
    color = card.color,
    active = playable,
    playable and { button = "Play", action = play, targets = { card } },
    reason and { text = reason, style = "faint" },
  }
end

-- Without a board, the notice takes its place.
tafl.view("notice", function(ctx)
  local hand = ctx.seat and tafl.vars.hands[ctx.seat]
  return {
    top_card(),
    hand and {
      { text = "Your hand", style = "heading" },
      { line = lists.map(hand, function(card) return held_card(ctx, card) end) },
    },
  }
end)

tafl.view("panel", function(ctx)
  local players = lists.map(tafl.vars.hand_sizes, function(size, seat)
    local player = ctx.world:player(seat)
    return {
      card = player.name,
      color = player.color,
      active = seat == ctx.world.mover,
      { stat = "Cards", value = size },
    }
  end)
  return { players, { stat = "Draw pile", value = piles.left_to_draw() } }
end)
