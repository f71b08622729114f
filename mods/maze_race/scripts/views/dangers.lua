---Warns whoever is to move of the stops from which a rival could send them back.
local flags = require("flags")
local lists = require("tafl.lists")
local race = require("race")
local threats = require("threats")
local turns = require("tafl.turns")
local data = tafl.data.maze_race
local danger = data.warnings.danger

---Those of the cells that are lit, and on which an icon would hide no crack, piece, start or flag.
---@param ctx tafl.Context
---@param cells tafl.Cell[]
---@return tafl.Cell[]
local function bare(ctx, cells)
  return lists.filter(cells, function(cell)
    local is_marked = lists.index_of(flags.later(ctx.seat), cell) or lists.find(turns.seats(ctx), function(seat)
      local course = race.course(seat)
      return cell == course.start or cell == course.goal
    end)
    local is_whole = ctx.board:is_lit(cell, ctx.seat) and ctx.board:terrain(cell) == data.rules.standard.floor
    return is_whole and not is_marked and not ctx.world:at(cell)
  end)
end

tafl.view("overlay", function(ctx)
  local cells = threats.own_stops(ctx)
  return cells[1] and lists.map(threats.to(ctx, ctx.actor), function(threat)
    -- There is no hiding from a power without a range, so that is left to the panel.
    local covered = threat.rival.ability.range and lists.filter(cells, threat.covers)
    return covered and {
      { cells = covered, shape = "outline", color = danger.color },
      -- The frame alone looks like the red seat's goal.
      { cells = bare(ctx, covered), icon = danger.icon, color = danger.color },
    }
  end)
end)

tafl.view("hover", function(ctx)
  local is_stop = lists.index_of(threats.own_stops(ctx), ctx.hover)
  return is_stop and lists.map(threats.to(ctx, ctx.actor), function(threat)
    local words = tafl.text("{} could send you back from here", threat.rival.row)
    return threat.covers(ctx.hover) and { chip = words, icon = danger, color = danger.color } or nil
  end)
end)
