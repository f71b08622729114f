---The event deck, whose order nobody can see.
local deck = {}

local event_drawn = tafl.event("event_drawn")
local event_effect = tafl.event("event_effect")

---@param ctx tafl.Context
local function rebuild(ctx)
  local cards = {}
  for _, event in ipairs(tafl.rows(tafl.data.party.events)) do
    for _ = 1, event.cards do
      cards[#cards + 1] = event
    end
  end
  tafl.vars.deck = ctx.dice:shuffled(cards)
  ctx.world:conceal(tafl.vars, "deck", {})
  ctx.show.text("The event deck is shuffled")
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
  ctx.show.banner("{}", card)
  ctx.show.text("{} draws {}: {}", pawn, card, tafl.describe(card))
  event_drawn:emit(drawn)
  ctx.world:later(resolve, drawn)
end

---@param ctx tafl.Context
---@param pawn tafl.Entity
function deck.draw(ctx, pawn)
  if #(tafl.vars.deck or {}) == 0 then
    rebuild(ctx)
  end
  local card = table.remove(tafl.vars.deck)
  if card then
    deck.play(ctx, pawn, card)
  end
end

return deck
