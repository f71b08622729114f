---Every way that a pawn may walk when it chooses at junctions.
---They form a board that is never shown, with a node for each tile and each direction of walking on it. Its links
---lead only onwards, so the engine's own searches give the distances.
local track = require("board.track")
local party = tafl.data.party

local roads = {}

---@alias party.Walker { cell: tafl.Cell, backwards: boolean }|tafl.Entity

---The tiles that a walk passes, without the one that it starts from, and the walker's direction on each.
---@alias party.Way { cells: tafl.Cell[], backwards: boolean[], passes_star: boolean? }

---Whether players choose their way in this match. The other functions need that.
---@return boolean
function roads.exist()
  return tafl.vars.roads ~= nil
end

---@param tiles tafl.Board
---@param cell tafl.Cell
---@param backwards boolean
---@return integer x
local function node_x(tiles, cell, backwards)
  return tiles:xy(cell) + (backwards and tiles.width or 0)
end

---@param tiles tafl.Board
---@param x integer
---@return tafl.Cell cell
---@return boolean backwards
local function tile_at(tiles, x)
  local width = tiles.width
  return tiles:cell(x % width, 0), x >= width
end

---The two boards, and the node that a move begins with. A warp or a junction underfoot leaves no choice about that.
---@param ctx tafl.Context
---@param from party.Walker
---@return tafl.Board tiles
---@return tafl.Board nodes
---@return tafl.Cell first
local function set_out(ctx, from)
  local tiles, nodes = track.board(ctx), ctx.world:board_of(tafl.vars.roads)
  local cell = from.cell
  local departure = tiles:terrain(cell).warps and track.departure(ctx, cell) or cell
  local onward = nodes:neighbours(nodes:cell(node_x(tiles, departure, from.backwards), 0))
  return tiles, nodes, onward[#onward]
end

---@param tiles tafl.Board
---@param nodes tafl.Board
---@param cell tafl.Cell
---@return tafl.Cell[]
local function both_directions(tiles, nodes, cell)
  local x = tiles:xy(cell)
  return { nodes:cell(x, 0), nodes:cell(x + tiles.width, 0) }
end

---@param ctx tafl.Context
---@param from party.Walker
---@param goal tafl.Cell
---@return integer? steps Nil if only a warp or an event leads there.
function roads.distance(ctx, from, goal)
  local tiles, nodes, first = set_out(ctx, from)
  local rest = nodes:distance(first, both_directions(tiles, nodes, goal))
  return rest and rest + 1
end

---@param ctx tafl.Context
---@param from party.Walker
---@param goal tafl.Cell
---@return tafl.Cell[]? cells Without the one that it starts from.
function roads.shortest(ctx, from, goal)
  local tiles, nodes, first = set_out(ctx, from)
  local rest = nodes:path(first, both_directions(tiles, nodes, goal))
  if not rest then
    return nil
  end
  local cells = {}
  for index, node in ipairs({ first, table.unpack(rest) }) do
    cells[index] = tile_at(tiles, (nodes:xy(node)))
  end
  return cells
end

---@param ctx tafl.Context
---@param from party.Walker
---@param limit integer
---@return table<tafl.Cell, integer> steps To each tile that is at most `limit` away.
function roads.within(ctx, from, limit)
  local tiles, nodes, first = set_out(ctx, from)
  local reached, rest = nodes:reach(first, math.max(0, limit - 1))
  local steps = {}
  for _, node in ipairs(reached) do
    local cell = tile_at(tiles, (nodes:xy(node)))
    steps[cell] = steps[cell] or rest[node] + 1
  end
  return steps
end

---Every way of one of these lengths. Those that keep straight on come first.
---@param ctx tafl.Context
---@param from party.Walker
---@param lengths table<integer, true>
---@return party.Way[]
function roads.ways(ctx, from, lengths)
  local tiles, nodes, first = set_out(ctx, from)
  local ways, cells, backwards, longest = {}, {}, {}, 0
  for length in pairs(lengths) do
    longest = math.max(longest, length)
  end
  local function visit(node, step)
    cells[step], backwards[step] = tile_at(tiles, (nodes:xy(node)))
    if lengths[step] then
      ways[#ways + 1] = { cells = table.move(cells, 1, step, 1, {}), backwards = table.move(backwards, 1, step, 1, {}) }
    end
    if step < longest then
      for _, onward in ipairs(nodes:neighbours(node)) do
        visit(onward, step + 1)
      end
    end
  end
  visit(first, 1)
  return ways
end

---Straight on, and at a junction into the branch.
---@param ctx tafl.Context
---@param tiles tafl.Board
---@param from party.Walker
---@return integer[] links
local function links_from(ctx, tiles, from)
  local links = {}
  -- Scenery has no neighbours, and only a junction has more than the tiles ahead and behind.
  for link = 1, #tiles:neighbours(from.cell) - 1 do
    local cells, backwards = track.route(ctx, from, 1, link > 1)
    links[link] = node_x(tiles, cells[1], backwards[1]) + 1
  end
  return links
end

tafl.on("match_start", function(ctx)
  if not party.rules.standard.choose_stop then
    return
  end
  local tiles, nodes = track.board(ctx), {}
  for x = 0, 2 * tiles.width - 1 do
    local cell, backwards = tile_at(tiles, x)
    nodes[x + 1] = { x = x, y = 0, links = links_from(ctx, tiles, { cell = cell, backwards = backwards }) }
  end
  tafl.vars.roads = ctx.world:add_board({ shape = "graph", nodes = nodes, terrain = party.scenery.sky }):cell(0, 0)
end, { priority = 1 })

return roads
