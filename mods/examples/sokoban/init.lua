local deadlocks = require("deadlocks")
local lists = require("tafl.lists")
local warehouse = require("warehouse")

local data = tafl.data.sokoban
local GREEN, RED = "#6ee7a0", "#ff5c5c"

---@return tafl.Items
local function counts()
  return {
    { stat = "Moves", value = tafl.vars.moves },
    { stat = "Pushes", value = tafl.vars.pushes },
    { stat = "Par", value = tafl.text("{} pushes", tafl.vars.level.par) },
  }
end

tafl.view("panel", function(ctx)
  local level, levels = tafl.vars.level, tafl.rows(data.levels)
  local goals = ctx.board:count(data.cells.goal)
  local filled = goals - #warehouse.empty_goals(ctx.board, warehouse.crates(ctx.world))
  return {
    card = level,
    subtitle = tafl.text("Level {} of {}", lists.index_of(levels, level) or "?", #levels),
    icon = data.pieces.crate,
    { bar = "Goals", value = filled, max = goals, color = GREEN },
    counts(),
  }
end)

tafl.view("overlay", function(ctx)
  local stuck = deadlocks.stuck_crates(ctx)
  return lists.map(ctx.world:entities({ row = data.pieces.crate }), function(crate)
    if lists.index_of(stuck, crate.cell) then
      return { entity = crate, color = RED, badge = "warning-fill" }
    elseif ctx.board:terrain(crate.cell) == data.cells.goal then
      return { entity = crate, color = GREEN, badge = "check" }
    end
  end)
end)

-- In the panel, because a notice that comes and goes would shift the board under the mouse.
tafl.view("panel", function(ctx)
  return #deadlocks.stuck_crates(ctx) > 0 and { text = "A crate is stuck for good. Undo, or restart.", color = RED }
end)

tafl.view("summary", function(ctx)
  local is_perfect = #ctx.world.winners > 0 and tafl.vars.pushes <= tafl.vars.level.par
  return { counts(), is_perfect and { chip = "Not a push wasted", icon = "star-fill", color = GREEN } }
end)
