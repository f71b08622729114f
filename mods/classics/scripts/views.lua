---What the four games show alike. A move leaves the cells to point out in `tafl.vars.latest`.
local lists = require("tafl.lists")

local LATEST, FAINT = "#ffffffcc", "#ffffff99"

local views = {}

---A card for each seat, with its piece.
---@param rules tafl.Row
---@param details? fun(ctx: tafl.Context, seat: integer): table
function views.seats(rules, details)
  tafl.view("panel", function(ctx)
    return lists.map(rules.pieces, function(piece, seat)
      local player = ctx.world:player(seat)
      return {
        card = player.name,
        icon = piece,
        color = player.color,
        active = seat == ctx.world.mover,
        details and details(ctx, seat),
      }
    end)
  end)
end

---Rings the latest move or outlines the winning line, and shows a faint piece where the pointer would put one.
---@param rules tafl.Row
---@param landing? fun(board: tafl.Board, picked: tafl.Cell): tafl.Cell By default, the cell that is picked.
function views.moves(rules, landing)
  tafl.view("overlay", function(ctx)
    local latest, picked = tafl.vars.latest, ctx.aim and ctx.aim.hovered
    local cell = picked and landing and landing(ctx.board, picked) or picked
    return {
      latest and { cells = latest, shape = type(latest) == "table" and "outline" or "ring", color = LATEST },
      cell and { cells = cell, icon = rules.pieces[ctx.world.seat], color = FAINT },
    }
  end)
end

return views
