---Every trap lies under cracked floor, but not every crack hides one.
local lists = require("tafl.lists")
local data = tafl.data.maze_race
local rules = data.rules.standard

local cracks = {}

---Cracks the floor over each trap, and over as many empty cells as the terrain's `trap_odds` ask.
---@param ctx tafl.Context
---@param taken table<tafl.Cell, boolean> Cells to leave whole.
function cracks.lay(ctx, taken)
  if not rules.cracked then
    return
  end
  local world, board, odds = ctx.world, ctx.board, rules.cracked.trap_odds
  local trapped = lists.map(world:entities({ row = data.traps }), function(trap)
    return trap.cell
  end)
  local empty = lists.filter(board:find(rules.floor), function(cell)
    return not (taken[cell] or world:at(cell))
  end)
  local harmless = math.min(#empty, #trapped * (100 - odds) // odds)
  board:set_terrain(trapped, rules.cracked)
  board:set_terrain(table.move(ctx.dice:shuffled(empty), 1, harmless, 1, {}), rules.cracked)
end

---For a search: guesses which of the cracks hide a trap, and marks the floor that the seat sees to be whole as taken.
---@param ctx tafl.Context
---@param taken table<tafl.Cell, boolean>
function cracks.redeal(ctx, taken)
  if not rules.cracked then
    return
  end
  for _, cell in ipairs(ctx.board:find(rules.floor)) do
    taken[cell] = taken[cell] or ctx.board:is_lit(cell, ctx.seat)
  end
  local traps = tafl.rows(data.traps)
  for _, cell in ipairs(ctx.board:find(rules.cracked)) do
    local trap = not taken[cell] and ctx.dice:chance(rules.cracked.trap_odds) and ctx.dice:pick(traps, "weight")
    if trap then
      ctx.world:spawn(trap, cell, { hidden = true })
    end
  end
end

-- After the trap has had its turn: a crack that has been tried is no longer a risk to anyone.
tafl.on("enter", function(ctx)
  if ctx.board:terrain(ctx.cell) ~= rules.cracked or not ctx.entity:has_tag("hero") then
    return
  end
  local trap = ctx.world:at(ctx.cell, data.traps)
  if not trap then
    ctx.show.float(ctx.cell, "The floor holds", data.marks.ready.color)
  end
  if not trap or trap.spent then
    ctx.record("cracks_tried", 1, { cell = ctx.cell })
    ctx.board:set_terrain(ctx.cell, rules.floor)
  end
end, { priority = -1 })

return cracks
