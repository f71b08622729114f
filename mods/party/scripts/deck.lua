---The event deck, whose order nobody can see.
local tallies = require("tafl.tallies")

local deck = {}

local READING_SECONDS = 0.5

local event_drawn = tafl.event("event_drawn")
local event_effect = tafl.event("event_effect", { cancellable = true })

---Puts the cards that have not been drawn into a new order.
---@param ctx tafl.Context
function deck.shuffle(ctx)
  local cards, drawn = {}, tafl.vars.drawn or {}
  for _, event in ipairs(tafl.rows(tafl.data.party.events)) do
    for _ = 1, event.cards - tallies.of(drawn, event) do
      cards[#cards + 1] = event
    end
  end
  tafl.vars.deck = ctx.dice:shuffled(cards)
  ctx.world:set_readers(tafl.vars, "deck", {})
end

local resolve = tafl.step("resolve_event", function(ctx)
  local pawn, card = ctx.data.entity, ctx.data.card
  local fields = { entity = pawn, card = card }
  if event_effect:allows(fields) then
    card.effect(ctx:with({ row = card, actor = pawn, seat = pawn.owner }))
    event_effect:emit(fields)
  end
end)

---Shows a card. It takes effect after whatever the handlers of "event_drawn" ask, which is how reactions work.
---@param ctx tafl.Context
---@param pawn tafl.Entity
---@param card tafl.Row
function deck.play(ctx, pawn, card)
  local drawn = { entity = pawn, card = card }
  tafl.vars.last_event = drawn
  ctx.show.sound("card")
  ctx.show.banner("{}: {}", card, tafl.describe(card))
  ctx.show.text("{} draws {}: {}", pawn, card, tafl.describe(card))
  ctx.show.pause(READING_SECONDS)
  event_drawn:emit(drawn)
  ctx.world:later(resolve, drawn)
end

---@param ctx tafl.Context
---@param pawn tafl.Entity
function deck.draw(ctx, pawn)
  if #(tafl.vars.deck or {}) == 0 then
    tafl.vars.drawn = nil
    deck.shuffle(ctx)
    ctx.show.text("The event deck is shuffled")
  end
  local card = table.remove(tafl.vars.deck)
  if card then
    tafl.vars.drawn = tafl.vars.drawn or {}
    tallies.add(tafl.vars.drawn, card)
    deck.play(ctx, pawn, card)
  end
end

return deck
