-- The screen. A view reads only what its seat may, so it cannot show a rival's hand even by mistake.
local lists = require("tafl.lists")
local matching = require("matching")
local piles = require("piles")

local play = tafl.data.core.actions.play

---@param card tafl.Row
---@return tafl.Card
local function face(card)
  return { card = card.rank, subtitle = card.suit, icon = card, color = card.color, style = "upright" }
end

---@param card tafl.Row
---@return tafl.Card
local function held(card)
  local item = face(card)
  item.dim, item.action, item.targets = matching.refusal(card) ~= nil, play, { card }
  return item
end

-- Without a board, the notice takes its place.
tafl.view("notice", function(ctx)
  local hand, suit = ctx.seat and tafl.vars.hands[ctx.seat], tafl.vars.suit
  return {
    { text = "Top card", style = "heading" },
    { line = { face(piles.top()), { chip = tafl.text("Follow {}", suit), icon = suit, color = suit.color } } },
    hand and {
      { text = "Your hand", style = "heading" },
      { line = lists.map(hand, held) },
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
