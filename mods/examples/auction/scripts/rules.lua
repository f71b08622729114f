local bots = require("tafl.bots")
local fortunes = require("fortunes")
local turns = require("tafl.turns")

local actions, data = tafl.data.core.actions, tafl.data.auction
local rules = data.rules.standard

-- The last buyer has no choice, and so is not asked.
local take_last = tafl.step("take_last", function(ctx)
  actions.take.effect.run(ctx:with({ seat = ctx.data, target = ctx.world:pile("block"):top() }))
end, { public = true })

-- A turn is one sale, and the seat whose turn it is holds the gavel.
local settle = tafl.step("settle", function(ctx)
  local world, coins, order = ctx.world, tafl.vars.coins, turns.seats(ctx)
  local function rank(seat) return ctx.answers[seat].target - (seat - world.seat) % #order / #order end
  table.sort(order, function(first, second) return rank(first) > rank(second) end)
  for place, seat in ipairs(order) do
    local bid, is_lowest = ctx.answers[seat].target, place == #order
    ctx.show.text(is_lowest and "{} bids {}, and is paid that" or "{} bids {}", world:player(seat).name, bid)
    coins[seat], tafl.vars.bids[seat] = coins[seat] + (is_lowest and bid or -bid) + rules.income, bid
    if place < #order - 1 then
      world:ask({ seat = seat, actions = { actions.take } })
    end
  end
  world:later(take_last, order[#order - 1])
  world:pass_turn()
end)

tafl.on("turn_start", function(ctx)
  local world, lots = ctx.world, ctx.world.seat_count - 1
  world:pile("block"):put(world:pile("preview"):cards())
  world:pile("preview"):draw(world:pile("crates"), world.turn < rules.sales and lots or 0)
  world:ask_all({ actions = { actions.bid }, prompt = "Bid in secret. The lowest bid is paid out", step = settle })
end)

tafl.on("turn_end", function(ctx)
  if ctx.world.turn >= rules.sales or #ctx.world:pile("preview") < ctx.world.seat_count - 1 then
    local winners = turns.leaders(ctx, function(seat) return fortunes.total(ctx.world, seat) end)
    for seat = 1, ctx.world.seat_count do
      ctx.world:pile("passion", seat):top():reveal()
    end
    ctx.world:finish({ winners = winners, reason = "The greatest fortune" })
  end
end)

---@type tafl.Rules
return {
  setup = function(ctx)
    local world = ctx.world
    local crates, passions = world:add_pile("crates"), world:add_pile("passions")
    crates:fill(data.lots)
    crates:shuffle()
    passions:fill(data.kinds)
    passions:shuffle()
    world:add_pile("block")
    world:add_pile("preview"):draw(crates, world.seat_count - 1)
    tafl.vars.coins, tafl.vars.bids = {}, {}
    for seat = 1, world.seat_count do
      tafl.vars.coins[seat] = rules.purse
      world:add_pile("passion", seat):draw(passions)
      world:add_pile("cabinet", seat)
    end
    world:pass_turn(ctx.dice:roll(world.seat_count))
  end,

  evaluate = function(ctx)
    return bots.race_chance(ctx, function(seat) return -fortunes.total(ctx.world, seat) end, 15)
  end,
}
