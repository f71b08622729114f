---What everyone knows about the ground: where it is risky, and which cells have been checked for hidden traps.
local lists = require("tafl.lists")

local ground = {}

---The terrain that has a chance of traps of its own.
---@type tafl.Row[]
ground.risky = lists.filter(tafl.data.dungeon.terrain, function(row)
  return row.trap_chance
end)

---Notes that these cells hide no trap.
---@param cells tafl.Cell[]
function ground.check(cells)
  tafl.vars.checked = tafl.vars.checked or {}
  local checked = tafl.vars.checked
  for _, cell in ipairs(cells) do
    checked[cell] = true
  end
end

---True for each cell that is known to hide no trap.
---@return table<tafl.Cell, boolean>
function ground.checked()
  return tafl.vars.checked or {}
end

function ground.forget_checks()
  -- Even writing nil would give Classic variables, and so other digests than it had.
  if tafl.vars.checked then
    tafl.vars.checked = nil
  end
end

---Whether a cell is risky ground that nobody has checked.
---@param board tafl.Board
---@param cell tafl.Cell
---@return boolean
function ground.is_gamble(board, cell)
  return board:terrain(cell).trap_chance ~= nil and not ground.checked()[cell]
end

---@param board tafl.Board
---@param cells tafl.Cell[]
---@return integer
function ground.count_gambles(board, cells)
  return #lists.filter(cells, function(cell)
    return ground.is_gamble(board, cell)
  end)
end

-- Whoever walks over risky ground has tested it for those who follow.
tafl.on("enter", function(ctx)
  if ctx.how == "walk" and ground.is_gamble(ctx.board, ctx.cell) and ctx.entity:has_tag("hero") then
    ctx.record("gambles", 1, { cell = ctx.cell })
    ground.check({ ctx.cell })
  end
end, { priority = 1 })

return ground
