---Builds the board from `paths` and `links`.
---A node's links are, in order: the tile ahead, the tile behind and, at a junction, the way into the branch.
local boards = require("tafl.boards")
local curve = require("board.curve")
local lists = require("tafl.lists")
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

---@param path tafl.Row
---@return tafl.Row? link Nil for a loop.
function layout.link_of(path)
  return lists.filter(party.links, function(link)
    return link.branch == path
  end)[1]
end

---@param nodes party.Node[]
---@param span party.Span
---@param points party.Point[]
---@param is_loop boolean
local function add_nodes(nodes, span, points, is_loop)
  for index, place in ipairs(curve.spread(points, span.length, is_loop)) do
    local ahead, behind = span.first + index % span.length, span.first + (index - 2) % span.length
    nodes[span.first + index - 1] = { x = place.x, y = place.y, links = { ahead, behind } }
  end
end

---@param nodes party.Node[]
---@param link tafl.Row
---@param branch party.Span
---@param loop party.Span
local function add_branch(nodes, link, branch, loop)
  local junction, rejoins = loop.first + link.junction, loop.first + link.rejoins
  local points = { nodes[junction], table.unpack(link.branch.curve) }
  points[#points + 1] = nodes[rejoins]
  add_nodes(nodes, branch, points, false)

  local last = branch.first + branch.length - 1
  nodes[branch.first].links[2], nodes[last].links[1] = junction, rejoins
  table.insert(nodes[junction].links, branch.first)
  if link.two_way then
    table.insert(nodes[rejoins].links, last)
  end
end

---The nodes of the board, with each path's span by id and each node's symbol.
---@return party.Node[] nodes
---@return table<string, party.Span> spans
---@return string[] symbols
function layout.plan()
  local nodes, spans, symbols = {}, {}, {}
  for _, path in ipairs(party.paths) do
    local own = layout.symbols(path)
    spans[path.id] = { path = path, first = #symbols + 1, length = #own }
    table.move(own, 1, #own, #symbols + 1, symbols)
    if not layout.link_of(path) then
      add_nodes(nodes, spans[path.id], path.curve, true)
    end
  end
  for _, link in ipairs(party.links) do
    add_branch(nodes, link, spans[link.branch.id], spans[link.loop.id])
  end
  return nodes, spans, symbols
end

---@param ctx tafl.Context
function layout.build(ctx)
  local nodes, spans, symbols = layout.plan()
  local legend = boards.legend(tafl.rows(party.tiles))
  local board = ctx.world:add_board({ shape = "graph", nodes = nodes, terrain = party.tiles[1] })
  for index, cell in ipairs(board:cells()) do
    board:set(cell, legend[symbols[index]])
  end
  tafl.vars.spans = spans
  tafl.vars.start = board:cell(spans[party.rules.standard.start_path.id].first - 1, 0)
end

return layout
