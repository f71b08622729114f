---Warns whoever is to move of the stops from which a rival could send them back.
local lists = require("tafl.lists")
local threats = require("threats")
local danger = tafl.data.maze_race.warnings.danger

tafl.view("overlay", function(ctx)
  local cells = threats.own_stops(ctx)
  return cells[1] and lists.map(threats.to(ctx, ctx.actor), function(threat)
    -- There is no hiding from a power without a range, so that is left to the panel.
    return threat.rival.ability.range
      and { cells = lists.filter(cells, threat.covers), shape = "outline", color = danger.color }
  end)
end)

tafl.view("hover", function(ctx)
  local is_stop = lists.index_of(threats.own_stops(ctx), ctx.hover)
  return is_stop and lists.map(threats.to(ctx, ctx.actor), function(threat)
    local words = tafl.text("{} could send you back from here", threat.rival.row)
    return threat.covers(ctx.hover) and { chip = words, icon = danger, color = danger.color } or nil
  end)
end)
