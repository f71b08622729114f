local players = require("party.players")
local actions = tafl.data.party.actions

-- A step for each rival, so that nobody is asked once another has vetoed.
local offer = tafl.step("offer", function(ctx)
  local holder, drawer, card = ctx.data.holder, ctx.data.drawer, ctx.data.card
  if holder.vetoes > 0 and not tafl.vars.vetoed then
    local prompt = tafl.text("{} drew {}. Veto it?", drawer, card)
    ctx.world:ask({ seat = holder.owner, actions = { actions.allow, actions.veto }, prompt = prompt, data = card })
  end
end)

tafl.on("party.event_drawn", function(ctx)
  tafl.vars.vetoed = false
  for _, rival in ipairs(players.pawns(ctx, ctx.entity)) do
    ctx.world:later(offer, { holder = rival, drawer = ctx.entity, card = ctx.card })
  end
end)

tafl.before("party.event_effect", function(ctx)
  if tafl.vars.vetoed then
    ctx.cancelled = true
  end
end)

tafl.view("party.player_card", function(ctx)
  local vetoes = ctx.entity.vetoes
  return vetoes > 0 and { chip = tafl.text("Veto × {}", vetoes), icon = actions.veto }
end)
