---A maze that is worth racing in: a long way over plain floor, and short cuts over cracked ground.
local lists = require("tafl.lists")
local maze = require("maze")
local symmetry = require("symmetry")
local data = tafl.data.dungeon
local rules, CHAMBER = data.rules.standard, data.terrain.chamber

local DIRECTIONS = { { x = 0, y = -1 }, { x = -1, y = 0 }, { x = 1, y = 0 }, { x = 0, y = 1 } }

local layout = {}

---A wall between two corridors, and the length of the best walk from the corner that leads through it.
---@alias dungeon.Gap { before: tafl.Cell, wall: tafl.Cell, beyond: tafl.Cell, walk: integer }

---The walls through which the walk from the corner would take from `least` to `most` steps.
---@param board tafl.Board
---@param least number
---@param most number
---@return dungeon.Gap[]
local function gaps(board, least, most)
  local found = {}
  local cells, steps_to = board:reach(board:cell(1, 1), math.max(0, most))
  for _, before in ipairs(cells) do
    -- Junctions lie at every second step.
    if steps_to[before] % 2 == 0 then
      for _, way in ipairs(DIRECTIONS) do
        local wall = board:offset(before, way.x, way.y)
        local beyond = not board:is_open(wall) and board:offset(wall, way.x, way.y)
        if beyond and board:is_open(beyond) then
          local walk = steps_to[before] + 2 + maze.steps_left(board, beyond)
          if walk >= least and walk <= most then
            found[#found + 1] = { before = before, wall = wall, beyond = beyond, walk = walk }
          end
        end
      end
    end
  end
  return found
end

---The cells to crack, from the gap outwards, so that the way through it is as risky as it is short.
---Nil if it has too few cells that the safe way does not need.
---@param board tafl.Board
---@param gap dungeon.Gap
---@param safe_walk integer
---@param is_safe_way table<tafl.Cell, boolean>
---@return tafl.Cell[]?
local function cracks_for(board, gap, safe_walk, is_safe_way)
  local way = assert(board:path(board:cell(1, 1), gap.before))
  local gap_index = #way + 1
  way[gap_index], way[gap_index + 1] = gap.wall, gap.beyond
  local rest = assert(board:path(gap.beyond, CHAMBER))
  table.move(rest, 1, #rest, #way + 1, way)

  local cracked_already = lists.filter(way, function(cell)
    return board:terrain(cell) == rules.cracked_ground
  end)
  local wanted = math.ceil((safe_walk - gap.walk) * rules.cracks_per_step) - #cracked_already
  local cracks = { gap.wall }
  for away = 1, #way do
    for index = gap_index - away, gap_index + away, 2 * away do
      local cell = way[index]
      if #cracks >= wanted then
        return cracks
      elseif cell and not is_safe_way[cell] and board:terrain(cell) == data.terrain.floor then
        cracks[#cracks + 1] = cell
      end
    end
  end
end

---Whether the short cuts happen to combine into a way with under half the cracks that it should have.
---@param board tafl.Board
---@param walk integer
---@param saved integer
---@return boolean
local function has_bargain(board, walk, saved)
  local prices = {}
  for _, cell in ipairs(board:find(rules.cracked_ground)) do
    prices[cell] = 2
  end
  local _, steps_and_cracks = board:path(board:cell(1, 1), CHAMBER, prices)
  return steps_and_cracks - walk < saved * rules.cracks_per_step / 2
end

---Whether breaking a single wall would all but win the race.
---@param board tafl.Board
---@param walk integer
---@return boolean
local function has_thin_spot(board, walk)
  return #gaps(board, 0, walk - rules.wall_saves_most - 1) > 0
end

---Opens short cuts until they save what the size asks for. False if the maze has no room for them.
---@param ctx tafl.Context
---@param saving { min: integer, max: integer }
---@return boolean
local function open_short_cuts(ctx, saving)
  local board = ctx.board
  local corner = board:cell(1, 1)
  local safe_way, is_safe_way = assert(board:path(corner, CHAMBER)), {}
  for _, cell in ipairs({ corner, table.unpack(safe_way) }) do
    for _, twin in ipairs(symmetry.twins(board, cell)) do
      is_safe_way[twin] = true
    end
  end
  local walk = #safe_way
  while #safe_way - walk < saving.min do
    local least = math.max(#safe_way - saving.max, walk - rules.short_cut_saves.max)
    local cracks
    for _, gap in ipairs(ctx.dice:shuffled(gaps(board, least, walk - rules.short_cut_saves.min))) do
      cracks = cracks or cracks_for(board, gap, #safe_way, is_safe_way)
    end
    if not cracks then
      return false
    end
    symmetry.set_terrain(board, cracks, rules.cracked_ground)
    walk = assert(board:distance(corner, CHAMBER))
  end
  local saved = #safe_way - walk
  return saved <= saving.max and not has_bargain(board, walk, saved) and not has_thin_spot(board, walk)
end

---@param ctx tafl.Context
---@param size tafl.Row
---@return boolean is_as_wanted
local function try_to_dig(ctx, size)
  maze.dig(ctx, size.side)
  local wanted, walk = size.safe_walk, maze.steps_left(ctx.board, ctx.board:cell(1, 1))
  if wanted and (walk < wanted.min or walk > wanted.max) then
    return false
  end
  return not (size.short_cuts_save and rules.cracked_ground) or open_short_cuts(ctx, size.short_cuts_save)
end

---Makes the main board. If no maze fits the size's wishes, the last that was dug will do.
---@param ctx tafl.Context
---@param size tafl.Row
function layout.dig(ctx, size)
  local digs = 1
  while not try_to_dig(ctx, size) and digs < rules.most_digs do
    ctx.world:remove_board(ctx.board)
    digs = digs + 1
  end
  ctx.record("mazes_dug", digs)
end

return layout
