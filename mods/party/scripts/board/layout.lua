---Builds the board from its `spaces` and the `paths` through them.
---A node's links are, in order: the tile ahead, the tile behind and, at a junction, the way into the branch.
local boards = require("tafl.boards")
local party = tafl.data.party

local layout = {}

---Where a path's tiles are among the board's nodes: tile 0 is node `first`.
---@alias party.Span { path: tafl.Row, first: integer, length: integer }

---@alias party.Node { x: number, y: number, links: integer[] }

---@param path tafl.Row
---@return string[]
function layout.symbols(path)
  return boards.read((path.tiles:gsub("\n", "")))[1]
end

---Follows each path from its first space until it meets a space that is taken.
---@param spaces table<string, table>
---@return string[] keys Each node's space.
---@return table<string, integer> numbers Each space's node.
---@return table<string, party.Span> spans
local function trace(spaces)
  local keys, numbers, spans, is_first = {}, {}, {}, {}
  for _, path in ipairs(party.paths) do
    is_first[path.first] = true
  end
  for _, path in ipairs(party.paths) do
    local first, key = #keys + 1, path.first
    repeat
      keys[#keys + 1] = key
      numbers[key], key = #keys, spaces[key].links[1]
    until not key or numbers[key] or is_first[key]
    spans[path.id] = { path = path, first = first, length = #keys - first + 1 }
  end
  return keys, numbers, spans
end

---The nodes of the board with the terrain of each, scenery last, and each path's span by id.
---@return party.Node[] nodes
---@return tafl.Row[] terrain
---@return table<string, party.Span> spans
function layout.plan()
  local spaces, legend = party.boards.standard.spaces, boards.legend(tafl.rows(party.tiles))
  local keys, numbers, spans = trace(spaces)
  local nodes, terrain = {}, {}
  for _, span in pairs(spans) do
    local symbols = layout.symbols(span.path)
    for number = 0, span.length - 1 do
      local node = span.first + number
      local space = spaces[keys[node]]
      local ahead, behind = numbers[space.links[1]] or span.first, span.first + (number - 1) % span.length
      nodes[node] = { x = space.x, y = space.y, links = { ahead, behind, numbers[space.links[2]] } }
      terrain[node] = legend[symbols[number % #symbols + 1]]
    end
  end
  for _, span in pairs(spans) do
    for junction, node in ipairs(nodes) do
      if node.links[3] == span.first then
        nodes[span.first].links[2] = junction
      end
    end
  end
  for key, space in pairs(spaces) do
    if space.scenery and not numbers[key] then
      nodes[#nodes + 1] = { x = space.x, y = space.y, links = {} }
      terrain[#nodes] = space.scenery
    end
  end
  return nodes, terrain, spans
end

---@param ctx tafl.Context
function layout.build(ctx)
  local nodes, terrain, spans = layout.plan()
  local board = ctx.world:add_board({ shape = "graph", nodes = nodes, terrain = terrain[1] })
  for index, cell in ipairs(board:cells()) do
    board:set_terrain(cell, terrain[index])
  end
  tafl.vars.spans = spans
  tafl.vars.start = board:cell(spans[party.rules.standard.start_path.id].first - 1, 0)
end

return layout
