---Each function takes one more helping of one kind of memory.
local eat = {}

local LONG = ("x"):rep(60000)
local hoard, names = {}, 0

-- Taken while loading, so that a reload needs it twice over.
for index = 1, 3900 do
  hoard[index] = LONG .. index
end

function eat.heap()
  for _ = 1, 10 do
    hoard[#hoard + 1] = LONG .. #hoard
  end
end

---@param ctx tafl.Context
function eat.cells(ctx)
  local board = ctx.world:add_board({ width = 1000, height = 1000, terrain = tafl.data.core.terrain.dry })
  tafl.vars.last_board = board:cell(0, 0)
  board:light(board:cell(0, 0), 1)
end

---@param ctx tafl.Context
function eat.entities(ctx)
  for _ = 1, 10000 do
    ctx.world:spawn(tafl.data.core.entities.crumb, ctx.dice:roll(1000000))
  end
end

function eat.variables()
  local helping = {}
  for index = 1, 10000 do
    helping[index] = { 1, 2, 3, 4 }
  end
  tafl.vars[#tafl.vars + 1] = helping
end

function eat.world()
  for _ = 1, 20 do
    tafl.vars[#tafl.vars + 1] = LONG .. #tafl.vars
  end
end

---Names are kept for as long as the process runs.
---@param ctx tafl.Context
function eat.names(ctx)
  local crumb = ctx.world:entities({ within = ctx.board:rect(0, 0, 99, 0) })[1]
  for _ = 1, 20000 do
    names = names + 1
    crumb:add_tag(LONG:sub(1, 190) .. names)
    crumb:remove_tag(LONG:sub(1, 190) .. names)
  end
end

---Replaces the last board again and again.
---@param ctx tafl.Context
---@param count integer
function eat.journal_of_boards(ctx, count)
  for _ = 1, count do
    ctx.world:remove_board(ctx.world:board_of(tafl.vars.last_board))
    eat.cells(ctx)
  end
end

---@param ctx tafl.Context
---@param count integer
function eat.journal_of_cells(ctx, count)
  local terrain, cells = tafl.data.core.terrain, ctx.board:rect(0, 0, 999, 249)
  for index = 1, 4 * count do
    ctx.board:set_terrain(cells, index % 2 == 0 and terrain.dry or terrain.wet)
  end
end

---@param ctx tafl.Context
function eat.cues(ctx)
  for _ = 1, 12000 do
    ctx.show.dice(1)
  end
end

return eat
