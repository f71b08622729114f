local layout = require("board.layout")
local rounds = require("rounds")
local search = require("search")
local track = require("board.track")
local party = tafl.data.party

require("statistics")
require("views.panel")
require("views.notice")
require("views.board")
require("views.summary")

tafl.on("round_end", rounds.close)

return {
  ---@param ctx tafl.Context
  setup = function(ctx)
    layout.build(ctx)
    for seat = 1, ctx.world.seat_count do
      local row = ctx.world:player(seat).options.party_pawn or party.pawns[(seat - 1) % #party.pawns + 1]
      local fields = { owner = seat, coins = party.rules.standard.starting_coins }
      ctx.world:set_actor(seat, ctx.world:spawn(row, track.start(), fields))
    end
  end,
  evaluate = search.evaluate,
  redeal = search.redeal,
}
