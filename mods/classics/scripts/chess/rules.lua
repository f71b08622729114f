local fen = require("chess.fen")
local views = require("chess.views")
local worth = require("chess.worth")

local terrain = tafl.data.classics.chess_squares

---The lead, in hundredths of a pawn, that wins about three games in four.
local CLEAR_LEAD = 300

tafl.view("panel", views.panel)
tafl.view("overlay", views.overlay)

---@type tafl.Rules
return {
  setup = function(ctx)
    local board = ctx.world:add_board({
      width = 8,
      height = 8,
      terrain = terrain.light_square,
      facing = { 0, 180 },
      x_labels = { "a", "b", "c", "d", "e", "f", "g", "h" },
      y_labels = { 8, 7, 6, 5, 4, 3, 2, 1 },
    })
    for _, cell in ipairs(board:cells()) do
      local x, y = board:xy(cell)
      if (x + y) % 2 == 1 then
        board:set_terrain(cell, terrain.dark_square)
      end
    end
    fen.set_up(ctx, ctx.options.position.fen)
  end,
  evaluate = function(ctx)
    return 1 / (1 + math.exp(-worth.lead(ctx, ctx.seat) / CLEAR_LEAD))
  end,
}
