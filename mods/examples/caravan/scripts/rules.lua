local boards = require("tafl.boards")
local bots = require("tafl.bots")
local hands = require("hands")
local turns = require("tafl.turns")

local data = tafl.data.caravan
local rules = data.rules.standard

---A seat's miles to go, and the miles on its average card.
---@param ctx tafl.Context
---@param seat integer
---@return integer?, number
local function standing(ctx, seat)
  local miles, count = 0, 0
  for _, pile in ipairs(ctx.world:entities({ row = tafl.data.core.piles, owner = seat })) do
    for _, card in ipairs(pile:cards()) do
      miles, count = miles + card.miles, count + 1
    end
  end
  return ctx.board:distance(ctx.world:actor(seat).cell, data.places.city), miles / math.max(count, 1)
end

tafl.on("round_end", function(ctx)
  local world = ctx.world
  if #world:entities({ within = ctx.board:find(data.places.city) }) > 0 or world.round >= rules.last_round then
    local winners = turns.leaders(ctx, function(seat)
      local to_go, pace = standing(ctx, seat)
      return pace / 100 - to_go -- The pace only breaks a tie.
    end)
    world:finish({ winners = winners, reason = "The furthest caravan wins, or the swiftest of several" })
  end
  -- The oldest card goes under the supply, so that a market which nobody wants does not last.
  world:pile("supply"):put({ world:pile("market"):cards()[1] }, 1)
  world:pile("market"):draw(world:pile("supply"))
end)

---@type tafl.Rules
return {
  setup = function(ctx)
    local world, board = ctx.world, boards.draw(ctx, rules.road, tafl.rows(data.places))
    local supply = world:add_pile("supply")
    supply:fill(data.cards)
    supply:shuffle()
    world:add_pile("market"):draw(supply, rules.stalls)
    for seat = 1, world.seat_count do
      world:set_actor(seat, world:spawn(data.caravans.caravan, board:find(data.places.start)[1], { owner = seat }))
      local deck = world:add_pile("deck", seat)
      world:add_pile("hand", seat)
      world:add_pile("discard", seat)
      for _, row in ipairs(tafl.rows(data.cards)) do
        deck:add(row, row.starters)
      end
      deck:shuffle()
      hands.draw(world, seat, rules.hand_size)
    end
  end,

  -- Random play says little about a deck, so a search compares roughly how many marches each seat still needs.
  evaluate = function(ctx)
    return bots.race_chance(ctx, function(seat)
      local to_go, pace = standing(ctx, seat)
      return to_go / (1 + pace * rules.hand_size)
    end, 3)
  end,
}
