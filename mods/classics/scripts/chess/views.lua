---What chess shows beside the pieces themselves.
local lists = require("tafl.lists")
local moves = require("chess.moves")
local worth = require("chess.worth")

local pieces = tafl.data.classics.chess_pieces

local DANGER, CHIP = "#e5484d", "#e3cda4"

local views = {}

---A chip for each kind of piece that a seat has captured.
---@param seat integer
---@return table[]
local function trophies(seat)
  return lists.map(pieces, function(row)
    local count = #lists.filter(tafl.vars.captured[seat], function(captured)
      return captured == row
    end)
    return count > 0 and { chip = tafl.text("{} ×{}", row, count), icon = row, color = CHIP } or nil
  end)
end

---A card for each seat, with its lead in material and its captures.
---@param ctx tafl.Context
---@return table[]
function views.panel(ctx)
  return lists.map(tafl.vars.kings, function(king, seat)
    local player, material = ctx.world:player(seat), worth.material(ctx, seat)
    local lead = material - worth.material(ctx, 3 - seat)
    return {
      card = player.name,
      subtitle = moves.in_check(ctx, seat) and "In check",
      icon = king.row,
      color = player.color,
      active = seat == ctx.world.mover,
      { stat = "Material", value = lead > 0 and ("%d (+%d)"):format(material, lead) or material },
      #tafl.vars.captured[seat] > 0 and { line = trophies(seat) },
    }
  end)
end

---Marks a king in check.
---@param ctx tafl.Context
---@return table[]
function views.overlay(ctx)
  return lists.map(tafl.vars.kings, function(king, seat)
    return moves.in_check(ctx, seat) and {
      { cells = king.cell, shape = "fill", color = DANGER },
      { cells = king.cell, shape = "outline", color = DANGER },
    }
  end)
end

return views
