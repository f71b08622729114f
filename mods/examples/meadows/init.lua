local fields = require("fields")
local lists = require("tafl.lists")
local tiles = require("tafl.tiles")

local rules = tafl.data.meadows.rules.standard

tafl.view("panel", function(ctx)
  local players = lists.map(tafl.vars.scores, function(score, seat)
    local player, points = ctx.world:player(seat), { stat = "Points", value = score }
    return { card = player.name, icon = "flower", color = player.color, active = seat == ctx.world.mover, points }
  end)
  return { players, { bar = "Tiles laid", value = ctx.world.turn - 1, max = rules.turns } }
end)

-- Shows what the ghost would score where it lies.
tafl.view("overlay", function(ctx)
  local tile, cell, rotation = table.unpack(ctx.aim and ctx.aim.targets or {})
  cell = tile and (cell or ctx.aim.hovered)
  rotation = cell and (rotation or tiles.fits(ctx, tile, cell)[1])
  return rotation and lists.map(fields.foresee(ctx, tile, cell, rotation), function(field)
    local color, label = field.flower.color, tafl.text("+{}", field.points)
    return { { cells = field.cells, shape = "outline", color = color }, { cells = field.cells[2], text = label } }
  end)
end)
