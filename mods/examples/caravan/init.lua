local hands = require("hands")
local lists = require("tafl.lists")
local turns = require("tafl.turns")

tafl.view("panel", function(ctx)
  local hand = ctx.seat and {
    { stat = "Coins to buy with", value = hands.total(ctx, "coins"), color = "#f2c14e" },
    { stat = "Miles to march", value = hands.total(ctx, "miles"), color = "#f08c6e" },
  }
  local race = lists.map(turns.seats(ctx), function(seat)
    local miles = ctx.board:distance(ctx.world:actor(seat).cell, tafl.data.caravan.places.city)
    return { stat = ctx.world:actor(seat), value = miles, color = ctx.world:player(seat).color }
  end)
  return { hand and { card = "Your hand", icon = "cards", hand }, { card = "Miles to go", icon = "footprints", race } }
end)
